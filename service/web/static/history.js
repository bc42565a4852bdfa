// A history is a body for `replay`. Its `chances` and `by_bot` must stay in step with its actions.

export function firstMoves(history, count) {
  const { actions, chances, by_bot } = history;
  return {
    ...history,
    actions: actions.slice(0, count),
    ...(chances && { chances: chances.slice(0, count) }),
    ...(by_bot && { by_bot: by_bot.filter((index) => index < count) }),
  };
}

export function withMove(history, action) {
  const actions = [...history.actions, action];
  const chances = history.chances && actions.map((_, index) => history.chances[index] ?? null);
  return { ...history, actions, ...(chances && { chances }) };
}
