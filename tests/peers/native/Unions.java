// Reads today's answers with a Java client generated from openapi.yaml, which has unions.

import org.openapitools.client.ApiClient;
import org.openapitools.client.api.Bristol1350Api;
import org.openapitools.client.model.*;

public class Unions {
  public static void main(String[] arguments) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    var api = new Bristol1350Api(client);

    var open = api.bristol1350Setup(new Bristol1350SetupRequest().players(4).seed(new Seed(7)));
    var move = new Bristol1350ApplyRequest().action(open.getLegalActions().get(0));
    var next = api.bristol1350Apply(move.state(open.getState()));

    var dealt = api.bristol1350SealedSetup(new Bristol1350SealedSetupRequest().players(1));
    var look = new Bristol1350SealedViewRequest().sealedState(dealt.getSealedState());
    var seen = api.bristol1350SealedView(look.seatKey(dealt.getSeatKeys().get(0)));

    Object[] read = {open, next, dealt, seen};
    System.out.println(client.getObjectMapper().writeValueAsString(read));
  }
}
