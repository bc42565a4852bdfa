// Plays with the generated Java client, and prints what it read. checks.py has the commands,
// and test_java.py uses two more.

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.util.*;
import org.openapitools.client.*;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Play {
  static final ObjectMapper JSON = ApiClient.createDefaultObjectMapper();
  static final Map<String, Integer> played = new HashMap<>();
  static Bristol1350Api bristol;
  static EpidemicApi epidemic;

  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    bristol = new Bristol1350Api(client);
    epidemic = new EpidemicApi(client);
    switch (arguments[1]) {
      case "bristol-1350" -> bristol(JSON.readValue(arguments[2], Bristol1350SetupRequest.class));
      case "epidemic" -> epidemic(JSON.readValue(arguments[2], EpidemicSetupRequest.class));
      case "sealed" -> sealed(arguments[2], arguments[3]);
      case "advice" -> advice(arguments[2]);
      case "about" -> show(bristol.bristol1350About(null), epidemic.epidemicAbout(null));
      case "later" -> later();
      case "job" -> show(JSON.readValue(arguments[2], EpidemicSealedPositionJob.class));
      case "picture" -> {
        var state = epidemic.epidemicSetup(new EpidemicSetupRequest().players(2)).getState();
        var file = epidemic.epidemicRender(new EpidemicRenderRequest().state(state)).toPath();
        show(Files.readString(file));
        Files.delete(file);
      }
    }
  }

  static void show(Object... values) throws Exception {
    System.out.writeBytes(JSON.writeValueAsBytes(values));
    System.out.println();
  }

  /** The index of the last action whose type has been played least. */
  static int choose(List<String> types) {
    int best = 0;
    for (int index = 0; index < types.size(); index++) {
      if (played.getOrDefault(types.get(index), 0) <= played.getOrDefault(types.get(best), 0)) {
        best = index;
      }
    }
    played.merge(types.get(best), 1, Integer::sum);
    return best;
  }

  static void bristol(Bristol1350SetupRequest setup) throws Exception {
    var at = bristol.bristol1350Setup(setup);
    while (at.getToAct() != null) {
      int choice = choose(at.getLegalActions().stream().map(Bristol1350Action::getType).toList());
      show(at, choice);
      var move = new Bristol1350ApplyRequest().action(at.getLegalActions().get(choice));
      at = bristol.bristol1350Apply(move.state(at.getState()));
    }
    show(at, null);
  }

  static void epidemic(EpidemicSetupRequest setup) throws Exception {
    var at = epidemic.epidemicSetup(setup);
    while (at.getToAct() != null) {
      int choice = choose(at.getLegalActions().stream().map(EpidemicAction::getType).toList());
      show(at, choice);
      var move = new EpidemicApplyRequest().action(at.getLegalActions().get(choice));
      at = epidemic.epidemicApply(move.state(at.getState()));
    }
    show(at, null);
  }

  static void sealed(String key, String keyHash) throws Exception {
    var setup = new Bristol1350SealedSetupRequest().players(2);
    setup.seatKeyHashes(Arrays.asList(keyHash, null));
    setup.addBotsItem(new Bristol1350Bot().seat(1).level("easy"));
    var look = new Bristol1350SealedViewRequest().seatKey(key);
    look.sealedState(bristol.bristol1350SealedSetup(setup).getSealedState());
    var at = bristol.bristol1350SealedView(look);
    while (at.getToAct() != null) {
      var token = at.getSealedState();
      if (at.getBots().get(at.getToAct()) != null) {
        var bots = new Bristol1350SealedAiPlayRequest().sealedState(token).seatKey(key);
        at = bristol.bristol1350SealedAiPlay(bots, 30.0, null).getResult();
      } else {
        int choice = choose(at.getLegalActions().stream().map(Bristol1350Action::getType).toList());
        var move = new Bristol1350SealedApplyRequest().sealedState(token).seatKey(key);
        at = bristol.bristol1350SealedApply(move.action(at.getLegalActions().get(choice)));
      }
    }
    show(at);
  }

  static void advice(String seed) throws Exception {
    var state = epidemic.epidemicSetup(new EpidemicSetupRequest().players(2).seed(seed)).getState();
    var question = new EpidemicAiMoveRequest().state(state).seed(seed);
    var job = epidemic.epidemicAiMove(question.budget(new EpidemicBudget().iterations(50)), null, null);
    show(epidemic.epidemicAiMoveJob(job.getId(), 30.0).getResult());
  }

  static void later() throws Exception {
    var at = bristol.bristol1350Setup(new Bristol1350SetupRequest().players(4));
    var move = new Bristol1350ApplyRequest().action(at.getLegalActions().get(0));
    try {
      bristol.bristol1350Apply(move.state(at.getState()));
    } catch (ApiException refusal) {
      show(at, JSON.readValue(refusal.getResponseBody(), Problem.class));
    }
  }
}
