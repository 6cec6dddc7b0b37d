/** Something that the user can mend. It is printed as it stands, with no stack trace. */
export class Complaint extends Error {}
