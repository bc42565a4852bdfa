// Plays with the generated Kotlin models and serializer, over the JDK's HTTP client, and prints
// what it read. checks.py has the commands.

import java.net.URI
import java.net.http.HttpClient
import java.net.http.HttpRequest
import java.net.http.HttpResponse
import referee.infrastructure.Serializer.gson
import referee.models.*

class Refusal(val problem: Problem) : Exception(problem.toString())

lateinit var url: String
val http: HttpClient = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()
val played = mutableMapOf<String, Int>()

inline fun <reified T> call(path: String, body: Any? = null): T {
    val request = HttpRequest.newBuilder(URI("$url/v1/games/$path"))
    if (body != null) {
        request.header("Content-Type", "application/json")
        request.POST(HttpRequest.BodyPublishers.ofString(gson.toJson(body)))
    }
    val answer = http.send(request.build(), HttpResponse.BodyHandlers.ofString())
    if (answer.statusCode() >= 400) throw Refusal(gson.fromJson(answer.body(), Problem::class.java))
    return gson.fromJson(answer.body(), T::class.java)
}

fun show(vararg values: Any?) = System.out.writeBytes("${gson.toJson(values)}\n".toByteArray())

/** The index of the last action whose type has been played least. */
fun choose(types: List<String>): Int =
    types.indices.reversed().minBy { played[types[it]] ?: 0 }.also {
        played.merge(types[it], 1, Int::plus)
    }

fun bristol(setup: String) {
    val request = gson.fromJson(setup, Bristol1350SetupRequest::class.java)
    var at: Bristol1350Position = call("bristol-1350/setup", request)
    while (at.toAct != null) {
        val choice = choose(at.legalActions.map { it.type })
        show(at, choice)
        at = call("bristol-1350/apply", Bristol1350ApplyRequest(at.state, at.legalActions[choice]))
    }
    show(at, null)
}

fun epidemic(setup: String) {
    val request = gson.fromJson(setup, EpidemicSetupRequest::class.java)
    var at: EpidemicPosition = call("epidemic/setup", request)
    while (at.toAct != null) {
        val choice = choose(at.legalActions.map { it.type })
        show(at, choice)
        at = call("epidemic/apply", EpidemicApplyRequest(at.state, at.legalActions[choice]))
    }
    show(at, null)
}

fun sealed(key: String, keyHash: String) {
    val path = "bristol-1350/sealed"
    val setup = Bristol1350SealedSetupRequest(
        players = 2,
        seatKeyHashes = listOf(keyHash, null),
        bots = listOf(Bristol1350Bot(seat = 1, level = "easy")),
    )
    var at: Bristol1350SealedPosition = call("$path/setup", setup)
    at = call("$path/view", Bristol1350SealedViewRequest(at.sealedState, seatKey = key))
    while (true) {
        val seat = at.toAct ?: return show(at)
        at = if (at.bots[seat] != null) {
            val play = Bristol1350SealedAiPlayRequest(at.sealedState, seatKey = key)
            call<Bristol1350SealedPositionJob>("$path/ai/play?wait=30", play).result!!
        } else {
            val action = at.legalActions[choose(at.legalActions.map { it.type })]
            call("$path/apply", Bristol1350SealedApplyRequest(at.sealedState, action, key))
        }
    }
}

fun advice(seed: String) {
    val at: EpidemicPosition = call("epidemic/setup", EpidemicSetupRequest(2, seed = seed))
    val budget = EpidemicBudget(iterations = 50)
    val request = EpidemicAiMoveRequest(state = at.state, seed = seed, budget = budget)
    val job: EpidemicMoveJob = call("epidemic/ai/move", request)
    show(call<EpidemicMoveJob>("epidemic/ai/move/${job.id}?wait=30").result)
}

fun later() {
    val at: Bristol1350Position = call("bristol-1350/setup", Bristol1350SetupRequest(4))
    val move = Bristol1350ApplyRequest(at.state, at.legalActions[0])
    try {
        call<Bristol1350Position>("bristol-1350/apply", move)
    } catch (refusal: Refusal) {
        show(at, refusal.problem)
    }
}

fun main(arguments: Array<String>) {
    url = arguments[0]
    when (arguments[1]) {
        "bristol-1350" -> bristol(arguments[2])
        "epidemic" -> epidemic(arguments[2])
        "sealed" -> sealed(arguments[2], arguments[3])
        "advice" -> advice(arguments[2])
        "about" -> show(
            call<Bristol1350GameDetails>("bristol-1350"),
            call<EpidemicGameDetails>("epidemic"),
        )
        "later" -> later()
    }
    System.out.flush()
}
