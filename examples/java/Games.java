// Plays open and sealed games, and asks the AI, on the generated client (docs/clients.md).
//
// Usage: java Games http://127.0.0.1:8000

import java.util.List;
import java.util.Random;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.Bristol1350Api;
import org.openapitools.client.api.EpidemicApi;
import org.openapitools.client.model.*;

public class Games {
  static final double WAIT_SECONDS = 30;
  static final Random RANDOM = new Random();

  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    try {
      System.out.println("Epidemic: " + openEpidemic(new EpidemicApi(client)));
      System.out.println("Bristol 1350: " + openBristol(new Bristol1350Api(client)));
      System.out.println("Sealed Bristol 1350: " + sealedBristol(new Bristol1350Api(client)));
    } catch (ApiException refusal) {
      if (refusal.getResponseBody() == null) throw refusal; // no answer came
      var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.err.println(problem.getCode() + ": " + problem.getDetail());
      System.exit(1);
    }
  }

  /** A backend keeps the state. Here the AI chooses every move. */
  static String openEpidemic(EpidemicApi api) throws ApiException {
    var position = api.epidemicSetup(new EpidemicSetupRequest().players(2));
    while (position.getOutcome() == null) {
      var state = position.getState();
      var question = new EpidemicAiMoveRequest().state(state);
      var job = api.epidemicAiMove(question.budget(new EpidemicBudget().iterations(50)), null, null);
      while (isUnderWay(job.getStatus())) job = api.epidemicAiMoveJob(job.getId(), WAIT_SECONDS);
      if (job.getResult() == null) throw new IllegalStateException(job.toString());
      var action = job.getResult().getAction();
      position = api.epidemicApply(new EpidemicApplyRequest().state(state).action(action));
    }
    return position.getOutcome().getReason();
  }

  static String openBristol(Bristol1350Api api) throws ApiException {
    var position = api.bristol1350Setup(new Bristol1350SetupRequest().players(4));
    while (position.getOutcome() == null) {
      var request = new Bristol1350ApplyRequest().state(position.getState());
      position = api.bristol1350Apply(request.action(choose(position.getLegalActions())));
    }
    return position.getOutcome().getReason();
  }

  /** A phone keeps only a token and its seat's key, and plays against a bot. */
  static String sealedBristol(Bristol1350Api api) throws ApiException {
    var bot = new Bristol1350Bot().seat(1).level("easy");
    var setup = new Bristol1350SealedSetupRequest().players(2).addBotsItem(bot);
    var dealt = api.bristol1350SealedSetup(setup);
    var key = dealt.getSeatKeys().get(0);
    var look = new Bristol1350SealedViewRequest().sealedState(dealt.getSealedState()).seatKey(key);
    var game = api.bristol1350SealedView(look);
    while (game.getOutcome() == null) {
      var token = game.getSealedState();
      if (game.getToAct() == 0) {
        var move = new Bristol1350SealedApplyRequest().sealedState(token).seatKey(key);
        game = api.bristol1350SealedApply(move.action(choose(game.getLegalActions())));
      } else {
        var bots = new Bristol1350SealedAiPlayRequest().sealedState(token).seatKey(key);
        var job = api.bristol1350SealedAiPlay(bots, WAIT_SECONDS, null);
        while (isUnderWay(job.getStatus())) {
          job = api.bristol1350SealedAiPlayJob(job.getId(), WAIT_SECONDS);
        }
        if (job.getResult() == null) throw new IllegalStateException(job.toString());
        game = job.getResult();
      }
    }
    return game.getOutcome().getReason();
  }

  /** A real app lets its player choose. */
  static Bristol1350Action choose(List<Bristol1350Action> legal) {
    return legal.get(RANDOM.nextInt(legal.size()));
  }

  static boolean isUnderWay(String status) {
    return !List.of("finished", "failed", "cancelled").contains(status);
  }
}
