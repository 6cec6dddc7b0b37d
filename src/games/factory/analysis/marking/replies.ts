/** The reply to one of a level's questions. If an update has reworded the question, its place in the list stands for it. */
export function replyTo<Reply extends { question: string }>(
  questions: string[],
  index: number,
  replies: Reply[],
): Reply | undefined {
  const inPlace = replies.length === questions.length ? replies[index] : undefined;
  if (inPlace && (inPlace.question === questions[index] || !questions.includes(inPlace.question))) return inPlace;
  return replies.find(({ question }) => question === questions[index]);
}
