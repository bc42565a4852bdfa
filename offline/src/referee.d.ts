import type { components, paths } from "./openapi.js";

export type { components, paths };
export type Problem = components["schemas"]["Problem"];

type IdIn<Path> = Path extends `/v1/games/${infer Id}/ai/move` ? Id : never;
/** The games of this build. */
export type GameId = Exclude<IdIn<keyof paths>, `${string}/${string}`>;
export type Operation =
  "setup" | "legal-actions" | "validate" | "apply" | "view" | "replay" | "describe";

type At<Path> = paths[Path & keyof paths];
type Json<T> = T extends { content: { "application/json": infer Value } } ? Value : never;
type Got<Path> = At<Path> extends { get: { responses: { 200: infer Ok } } } ? Json<Ok> : never;

/** The body of a POST to the service. */
export type Body<Id extends GameId, Path extends Operation | "render" | "ai/move"> =
  At<`/v1/games/${Id}/${Path}`> extends { post: { requestBody: infer Sent } } ? Json<Sent> : never;
/** The service's answer to it. */
export type Answer<Id extends GameId, Path extends Operation> =
  At<`/v1/games/${Id}/${Path}`> extends { post: { responses: { 200: infer Ok } } }
    ? Json<Ok>
    : never;
/** The `result` of an `ai/move` job. */
export type Move<Id extends GameId> =
  Got<`/v1/games/${Id}/ai/move/{id}`> extends { result: infer Result }
    ? NonNullable<Result>
    : never;

/** Each method rejects with a Refusal where the service answers with a problem. */
export interface Game<Id extends GameId> {
  details(query?: { version?: number }): Promise<Got<`/v1/games/${Id}`>>;
  setup(body: Body<Id, "setup">): Promise<Answer<Id, "setup">>;
  legalActions(body: Body<Id, "legal-actions">): Promise<Answer<Id, "legal-actions">>;
  validate(body: Body<Id, "validate">): Promise<Answer<Id, "validate">>;
  apply(body: Body<Id, "apply">): Promise<Answer<Id, "apply">>;
  view(body: Body<Id, "view">): Promise<Answer<Id, "view">>;
  replay(body: Body<Id, "replay">): Promise<Answer<Id, "replay">>;
  describe(body: Body<Id, "describe">): Promise<Answer<Id, "describe">>;
  /** SVG, or with `format: "text"` the position in words. */
  render(body: Body<Id, "render">): Promise<string>;
  /** A bot's move. Bots think one at a time, in a worker of their own. */
  move(body: Body<Id, "ai/move">, options?: { signal?: AbortSignal }): Promise<Move<Id>>;
}

export interface Referee {
  games(): Promise<Got<"/v1/games">>;
  game<Id extends GameId>(id: Id): Game<Id>;
  /** Ends the workers. Calls in flight, and later ones, reject with the code `closed`. */
  close(): void;
}

/** Starts the rules. `folder` is the built folder's URL, or in Node its path, if not beside this. */
export function load(options?: { folder?: string | URL }): Promise<Referee>;

/** The request was refused, as the service would refuse it. */
export class Refusal extends Error {
  constructor(problem: Problem);
  readonly problem: Problem;
}

/** The fault is not in the request. After `crashed`, the next call starts a new worker. */
export class OfflineError extends Error {
  constructor(code: OfflineError["code"], message: string);
  readonly code: "load_failed" | "crashed" | "closed";
}
