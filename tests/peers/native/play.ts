// Plays with the generated typescript-fetch client, and prints what it read. checks.py has the
// commands.

import * as referee from "./referee/index";

const [basePath, command, first, second] = process.argv.slice(2);
const bristol = new referee.Bristol1350Api(new referee.Configuration({ basePath }));
const epidemic = new referee.EpidemicApi(new referee.Configuration({ basePath }));
const played = new Map<string, number>();

const show = (...values: unknown[]) => console.log(JSON.stringify(values));

/** The index of the last action whose type has been played least. */
function choose(actions: { type: string }[]): number {
  const counts = actions.map((action) => played.get(action.type) ?? 0);
  const choice = counts.lastIndexOf(Math.min(...counts));
  played.set(actions[choice].type, counts[choice] + 1);
  return choice;
}

const commands: Record<string, () => Promise<void>> = {
  async "bristol-1350"() {
    const bristol1350SetupRequest = referee.Bristol1350SetupRequestFromJSON(JSON.parse(first));
    let at = await bristol.bristol1350Setup({ bristol1350SetupRequest });
    while (at.toAct !== null) {
      const choice = choose(at.legalActions);
      show(referee.Bristol1350PositionToJSON(at), choice);
      const bristol1350ApplyRequest = { state: at.state, action: at.legalActions[choice] };
      at = await bristol.bristol1350Apply({ bristol1350ApplyRequest });
    }
    show(referee.Bristol1350PositionToJSON(at), null);
  },

  async epidemic() {
    const epidemicSetupRequest = referee.EpidemicSetupRequestFromJSON(JSON.parse(first));
    let at = await epidemic.epidemicSetup({ epidemicSetupRequest });
    while (at.toAct !== null) {
      const choice = choose(at.legalActions);
      show(referee.EpidemicPositionToJSON(at), choice);
      const epidemicApplyRequest = { state: at.state, action: at.legalActions[choice] };
      at = await epidemic.epidemicApply({ epidemicApplyRequest });
    }
    show(referee.EpidemicPositionToJSON(at), null);
  },

  async sealed() {
    const { sealedState } = await bristol.bristol1350SealedSetup({
      bristol1350SealedSetupRequest: {
        players: 2,
        seatKeyHashes: [second, null],
        bots: [{ seat: 1, level: "easy" }],
      },
    });
    const bristol1350SealedViewRequest = { sealedState, seatKey: first };
    let at = await bristol.bristol1350SealedView({ bristol1350SealedViewRequest });
    while (at.toAct !== null) {
      const access = { sealedState: at.sealedState, seatKey: first };
      if (at.bots[at.toAct]) {
        const play = { bristol1350SealedAiPlayRequest: access, wait: 30 };
        at = (await bristol.bristol1350SealedAiPlay(play)).result!;
      } else {
        const move = { ...access, action: at.legalActions[choose(at.legalActions)] };
        at = await bristol.bristol1350SealedApply({ bristol1350SealedApplyRequest: move });
      }
    }
    show(referee.Bristol1350SealedPositionToJSON(at));
  },

  async advice() {
    const seed = Number(first);
    const { state } = await epidemic.epidemicSetup({ epidemicSetupRequest: { players: 2, seed } });
    const epidemicAiMoveRequest = { state, seed: first, budget: { iterations: 50 } };
    const { id } = await epidemic.epidemicAiMove({ epidemicAiMoveRequest });
    show(referee.EpidemicMoveToJSON((await epidemic.epidemicAiMoveJob({ id, wait: 30 })).result));
  },

  async about() {
    show(
      referee.Bristol1350GameDetailsToJSON(await bristol.bristol1350About()),
      referee.EpidemicGameDetailsToJSON(await epidemic.epidemicAbout()),
    );
  },

  async later() {
    const at = await bristol.bristol1350Setup({ bristol1350SetupRequest: { players: 4 } });
    const bristol1350ApplyRequest = { state: at.state, action: at.legalActions[0] };
    try {
      await bristol.bristol1350Apply({ bristol1350ApplyRequest });
    } catch (error) {
      const problem = referee.ProblemFromJSON(await (error as referee.ResponseError).response.json());
      show(referee.Bristol1350PositionToJSON(at), referee.ProblemToJSON(problem));
    }
  },
};

void commands[command]();
