// Plays with the generated Dart models, over dart:io's HTTP client, and prints what it read.
// checks.py has the commands.

import 'dart:convert';
import 'dart:io';

import 'dart/lib/models.dart';

late final String url;
final http = HttpClient();
final played = <String, int>{};

Future<T> call<T>(T? Function(dynamic) read, String path, [Object? body]) async {
  final address = Uri.parse('$url/v1/games/$path');
  final request = await http.openUrl(body == null ? 'GET' : 'POST', address);
  if (body != null) {
    final bytes = utf8.encode(jsonEncode(body));
    request
      ..headers.contentType = ContentType.json
      ..contentLength = bytes.length
      ..add(bytes);
  }
  final answer = await request.close();
  // package:http reads an answer that names no charset as Latin-1.
  final encoding = Encoding.getByName(answer.headers.contentType?.charset) ?? latin1;
  final json = jsonDecode(await encoding.decodeStream(answer));
  if (answer.statusCode >= 400) throw Problem.fromJson(json)!;
  return read(json)!;
}

void show(List<Object?> values) => print(jsonEncode(values));

/// The index of the last action whose type has been played least.
int choose(Iterable<String> types) {
  final counts = [for (final type in types) played[type] ?? 0];
  final best = counts.lastIndexOf(counts.reduce((a, b) => a < b ? a : b));
  played[types.elementAt(best)] = counts[best] + 1;
  return best;
}

Future<void> bristol(String setup) async {
  const read = Bristol1350Position.fromJson;
  final request = Bristol1350SetupRequest.fromJson(jsonDecode(setup));
  var at = await call(read, 'bristol-1350/setup', request);
  while (at.toAct != null) {
    final choice = choose(at.legalActions.map((action) => action.type));
    show([at, choice]);
    final move = Bristol1350ApplyRequest(state: at.state, action: at.legalActions[choice]);
    at = await call(read, 'bristol-1350/apply', move);
  }
  show([at, null]);
}

Future<void> epidemic(String setup) async {
  const read = EpidemicPosition.fromJson;
  var at = await call(read, 'epidemic/setup', EpidemicSetupRequest.fromJson(jsonDecode(setup)));
  while (at.toAct != null) {
    final choice = choose(at.legalActions.map((action) => action.type));
    show([at, choice]);
    final move = EpidemicApplyRequest(state: at.state, action: at.legalActions[choice]);
    at = await call(read, 'epidemic/apply', move);
  }
  show([at, null]);
}

Future<void> sealed(String key, String keyHash) async {
  const path = 'bristol-1350/sealed';
  const read = Bristol1350SealedPosition.fromJson;
  final setup = Bristol1350SealedSetupRequest(
    players: 2,
    seatKeyHashes: [keyHash, null],
    bots: [Bristol1350Bot(seat: 1, level: 'easy')],
  );
  var at = await call(read, '$path/setup', setup);
  final look = Bristol1350SealedViewRequest(sealedState: at.sealedState, seatKey: key);
  at = await call(read, '$path/view', look);
  while (at.toAct != null) {
    final token = at.sealedState;
    if (at.bots[at.toAct!] != null) {
      final play = Bristol1350SealedAiPlayRequest(sealedState: token, seatKey: key);
      final job = await call(Bristol1350SealedPositionJob.fromJson, '$path/ai/play?wait=30', play);
      at = job.result!;
    } else {
      final action = at.legalActions[choose(at.legalActions.map((action) => action.type))];
      final move = Bristol1350SealedApplyRequest(sealedState: token, seatKey: key, action: action);
      at = await call(read, '$path/apply', move);
    }
  }
  show([at]);
}

Future<void> advice(String seed) async {
  final setup = EpidemicSetupRequest(players: 2, seed: seed);
  final at = await call(EpidemicPosition.fromJson, 'epidemic/setup', setup);
  final budget = EpidemicBudget(iterations: 50);
  final request = EpidemicAiMoveRequest(state: at.state, seed: seed, budget: budget);
  final job = await call(EpidemicMoveJob.fromJson, 'epidemic/ai/move', request);
  show([(await call(EpidemicMoveJob.fromJson, 'epidemic/ai/move/${job.id}?wait=30')).result]);
}

Future<void> about() async => show([
  await call(Bristol1350GameDetails.fromJson, 'bristol-1350'),
  await call(EpidemicGameDetails.fromJson, 'epidemic'),
]);

Future<void> later() async {
  const read = Bristol1350Position.fromJson;
  final at = await call(read, 'bristol-1350/setup', Bristol1350SetupRequest(players: 4));
  final move = Bristol1350ApplyRequest(state: at.state, action: at.legalActions[0]);
  try {
    await call(read, 'bristol-1350/apply', move);
  } on Problem catch (problem) {
    show([at, problem]);
  }
}

Future<void> main(List<String> arguments) async {
  url = arguments[0];
  await switch (arguments[1]) {
    'bristol-1350' => bristol(arguments[2]),
    'epidemic' => epidemic(arguments[2]),
    'sealed' => sealed(arguments[2], arguments[3]),
    'advice' => advice(arguments[2]),
    'about' => about(),
    _ => later(),
  };
  http.close();
}
