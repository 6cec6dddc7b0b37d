// For accounts and classes, replace the line below with the "const firebaseConfig = { … };" block of your school's
// Firebase project, or make this file on Shopfloor's own page: Teacher, then "Set up accounts".
const firebaseConfig = null;
