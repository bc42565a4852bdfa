import { type Body, type GameId, load, OfflineError, Refusal } from "./referee/referee.js";

const referee = await load({ folder: "referee" });
const ids: GameId[] = ["bristol-1350", "epidemic"];
const names: string[] = (await referee.games()).games.map((game) => game.name);
const epidemic = referee.game("epidemic");
const body: Body<"epidemic", "setup"> = { players: 2, seed: 1 };
const { state, legal_actions } = await epidemic.setup(body);
const { view } = await epidemic.view({ state, seat: 0 });
const legal: boolean = (await epidemic.validate({ view, action: legal_actions[0] })).legal;
const chance: number | null = (await epidemic.move({ view, level: "easy" })).win_probability;
const toAct: number | null = (await epidemic.legalActions({ state })).to_act;
const picture: string = await epidemic.render({ state, format: "text" });
const levels: string[] = (await epidemic.details()).levels;
await epidemic.replay({ state, actions: legal_actions }).catch((error) => {
  if (error instanceof Refusal) error.problem.rule?.toUpperCase();
  if (error instanceof OfflineError && error.code === "crashed") referee.close();
});

// @ts-expect-error: no such game
referee.game("chess");
// @ts-expect-error: no such action
await epidemic.apply({ state, action: { type: "castle" } });
// @ts-expect-error: another game's state
await referee.game("bristol-1350").view({ state, seat: 0 });
// @ts-expect-error: no such field, so the answer is neither `any` nor `never`
(await epidemic.move({ state })).action satisfies number;
// @ts-expect-error: the same for the details
(await epidemic.details()) satisfies number;
