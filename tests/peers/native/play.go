// Plays through the generated Go client, and prints what it read. checks.py has the commands.
package main

import (
	"context"
	"encoding/json"
	"net/http"
	"os"

	"referee"
)

var (
	client *referee.APIClient
	ctx    = context.Background()
	played = map[string]int{}
)

func check(err error) {
	if refusal, ok := err.(*referee.GenericOpenAPIError); ok {
		panic(refusal.Error() + string(refusal.Body()))
	} else if err != nil {
		panic(err)
	}
}

func answer[T any](value *T, _ *http.Response, err error) *T {
	check(err)
	return value
}

func show(values ...any) { check(json.NewEncoder(os.Stdout).Encode(values)) }

// The index of the last action whose type has been played least.
func choose[T any](actions []T, typeOf func(*T) string) int {
	best := 0
	for index := range actions {
		if played[typeOf(&actions[index])] <= played[typeOf(&actions[best])] {
			best = index
		}
	}
	played[typeOf(&actions[best])]++
	return best
}

func bristol(setup []byte) {
	api := client.Bristol1350API
	var request referee.Bristol1350SetupRequest
	check(json.Unmarshal(setup, &request))
	at := answer(api.Bristol1350Setup(ctx).Bristol1350SetupRequest(request).Execute())
	for at.ToAct.Get() != nil {
		choice := choose(at.LegalActions, (*referee.Bristol1350Action).GetType)
		show(at, choice)
		move := referee.NewBristol1350ApplyRequest(at.State, at.LegalActions[choice])
		at = answer(api.Bristol1350Apply(ctx).Bristol1350ApplyRequest(*move).Execute())
	}
	show(at, nil)
}

func epidemic(setup []byte) {
	api := client.EpidemicAPI
	var request referee.EpidemicSetupRequest
	check(json.Unmarshal(setup, &request))
	at := answer(api.EpidemicSetup(ctx).EpidemicSetupRequest(request).Execute())
	for at.ToAct.Get() != nil {
		choice := choose(at.LegalActions, (*referee.EpidemicAction).GetType)
		show(at, choice)
		move := referee.NewEpidemicApplyRequest(at.State, at.LegalActions[choice])
		at = answer(api.EpidemicApply(ctx).EpidemicApplyRequest(*move).Execute())
	}
	show(at, nil)
}

func sealed(key, keyHash string) {
	api := client.Bristol1350API
	setup := referee.NewBristol1350SealedSetupRequest(2)
	setup.SetSeatKeyHashes([]*string{&keyHash, nil})
	setup.SetBots([]referee.Bristol1350Bot{{Seat: 1}})
	setup.Bots[0].SetLevel("easy")
	dealt := answer(api.Bristol1350SealedSetup(ctx).Bristol1350SealedSetupRequest(*setup).Execute())
	look := referee.NewBristol1350SealedViewRequest(dealt.SealedState)
	look.SetSeatKey(key)
	at := answer(api.Bristol1350SealedView(ctx).Bristol1350SealedViewRequest(*look).Execute())
	for at.ToAct.Get() != nil {
		if at.Bots[at.GetToAct()] != nil {
			play := referee.NewBristol1350SealedAiPlayRequest(at.SealedState)
			play.SetSeatKey(key)
			call := api.Bristol1350SealedAiPlay(ctx).Bristol1350SealedAiPlayRequest(*play)
			at = answer(call.Wait(30).Execute()).Result.Get()
		} else {
			action := at.LegalActions[choose(at.LegalActions, (*referee.Bristol1350Action).GetType)]
			move := referee.NewBristol1350SealedApplyRequest(at.SealedState, action)
			move.SetSeatKey(key)
			at = answer(api.Bristol1350SealedApply(ctx).Bristol1350SealedApplyRequest(*move).Execute())
		}
	}
	show(at)
}

func advice(seed string) {
	api := client.EpidemicAPI
	setup := referee.NewEpidemicSetupRequest(2)
	setup.SetSeed(seed)
	at := answer(api.EpidemicSetup(ctx).EpidemicSetupRequest(*setup).Execute())
	budget := referee.NewEpidemicBudget()
	budget.SetIterations(50)
	request := referee.NewEpidemicAiMoveRequest()
	request.SetState(at.State)
	request.SetSeed(seed)
	request.SetBudget(*budget)
	job := answer(api.EpidemicAiMove(ctx).EpidemicAiMoveRequest(*request).Execute())
	show(answer(api.EpidemicAiMoveJob(ctx, job.Id).Wait(30).Execute()).GetResult())
}

func later() {
	api := client.Bristol1350API
	setup := referee.NewBristol1350SetupRequest(4)
	at := answer(api.Bristol1350Setup(ctx).Bristol1350SetupRequest(*setup).Execute())
	move := referee.NewBristol1350ApplyRequest(at.State, at.LegalActions[0])
	_, _, err := api.Bristol1350Apply(ctx).Bristol1350ApplyRequest(*move).Execute()
	show(at, err.(*referee.GenericOpenAPIError).Model().(referee.Problem))
}

func main() {
	configuration := referee.NewConfiguration()
	configuration.Servers = referee.ServerConfigurations{{URL: os.Args[1]}}
	client = referee.NewAPIClient(configuration)
	switch os.Args[2] {
	case "bristol-1350":
		bristol([]byte(os.Args[3]))
	case "epidemic":
		epidemic([]byte(os.Args[3]))
	case "sealed":
		sealed(os.Args[3], os.Args[4])
	case "advice":
		advice(os.Args[3])
	case "about":
		show(
			answer(client.Bristol1350API.Bristol1350About(ctx).Execute()),
			answer(client.EpidemicAPI.EpidemicAbout(ctx).Execute()),
		)
	case "later":
		later()
	}
}
