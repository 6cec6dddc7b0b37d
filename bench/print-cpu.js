/** Imported ahead of a program, to print on standard error the CPU seconds of its whole process. */
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error((user + system) / 1e6);
});
