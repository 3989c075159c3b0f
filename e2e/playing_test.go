package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/internal/session/view"
)

// pointAt pauses, and clicks someone or something in the world for its menu.
func (w *window) pointAt(name string) {
	w.t.Helper()
	if !w.settle().Paused {
		w.pause()
	}
	r := w.settle()
	at, ok := r.Actors[name]
	if !ok {
		at, ok = r.Things[name]
	}
	if !ok {
		w.t.Fatalf("%s is not in sight: %v, %v", name, r.Actors, r.Things)
	}
	w.drag(at)
	w.find("menu")
}

// walkByKey holds a key down until the player has got somewhere.
func (w *window) walkByKey(key string, arrived func(at view.Point) bool) {
	w.t.Helper()
	w.xdotool("windowfocus", "--sync", w.id, "keydown", key)
	defer w.xdotool("keyup", key)
	w.until("the walk by "+key, func(r report) bool { return arrived(r.Play.Actor.At) })
}

func (w *window) standStill() {
	w.t.Helper()
	w.until("the player to stand", func(r report) bool {
		return !r.Play.Busy && !r.Play.Actor.Walking && r.Play.Heading == image.Point{}
	})
}

func TestACustomerIsPlayedThroughAHaggle(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "shop", "--at", "4s", "--paused", "--select", "Customer")
	w.click("play/as")
	start := w.until("the camera to follow", func(r report) bool { return r.Play.Actor.Name == "Customer" && r.Following }).Play.Actor.At
	w.walkByKey("w", func(at view.Point) bool { return at.Y < start.Y })
	w.standStill()

	// The shopkeeper may refuse, and then the customer tries again.
	asked := 0
	for w.last.Play.Actor.Carries == 0 {
		w.pointAt("Counter")
		w.click("menu/Haggle")
		w.until("the haggle", func(r report) bool { return r.Play.InGroup })
		for w.press("2", func(r report) bool { return r.Shows("prompt") || !r.Play.Busy }).Play.Busy {
			if r := w.settle(); !strings.Contains(r.Play.Prompt, "Ask for the pot") {
				t.Fatalf("the prompt is %q", r.Play.Prompt)
			}
			asked++
			w.press("y", func(r report) bool { return r.Play.Prompt == "" })
		}
	}
	if asked < 2 {
		t.Errorf("a pot of 6 went for 4 after %d asks", asked)
	}

	hash := w.pause().Hash
	saved := strings.TrimPrefix(w.press("ctrl+s", func(r report) bool { return strings.HasPrefix(r.Toast, "Saved as") }).Toast, "Saved as ")
	if output, err := limbic(t, "", "replay", saved).CombinedOutput(); err != nil || !strings.Contains(string(output), "replays exactly") {
		t.Errorf("%v\n%s", err, output)
	}
	if output, err := limbic(t, "", "run", "--load", saved, "--for", "0s", "--json").Output(); err != nil || !strings.Contains(string(output), hash) {
		t.Errorf("the save should have the hash %s: %v\n%.400s", hash, err, output)
	}

	w.click("play/leave")
	w.until("the customer to be let go", func(r report) bool { return r.Play.Actor.ID == 0 && !r.Shows("play") })
	w.press("2", func(r report) bool { return r.RunningLeaf > 0 })
}

func TestAShopkeeperIsInvitedToAHaggleAndCanRefuseADiscount(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "shop", "--play", "Shopkeeper", "--paused")
	w.press("3", func(r report) bool { return !r.Paused })
	answer := func(prompt, button string) {
		t.Helper()
		w.until(prompt, func(r report) bool { return strings.Contains(r.Play.Prompt, prompt) })
		w.click(button)
		w.until("the prompt to go", func(r report) bool { return r.Play.Prompt == "" })
	}
	answer("haggle", "prompt/yes")
	answer("have it for 5", "prompt/no")
	w.until("his refusal", func(r report) bool { return strings.HasPrefix(r.Play.Actor.Speech, "No") })
}

// talkTo chooses from someone's menu in the notebook, and hurries until the player is free.
func (w *window) talkTo(name, item string) {
	w.t.Helper()
	w.click("person/" + name)
	w.click("menu/" + item)
	w.until("the menu to close", func(r report) bool { return !r.Shows("menu") })
	w.press("3", func(r report) bool { return !r.Play.Busy })
}

// likeliestThief is the one whose guilt best explains the accounts at first hand: only the thief and their friends
// blame anyone else.
func likeliestThief(book view.Notebook) (thief string) {
	fewest := 0
	for _, suspect := range book.People {
		if !slices.Contains(suspects(book), suspect.Name) {
			continue
		}
		misfits := 0
		for _, side := range book.Deeds[0].Sides {
			for _, account := range side.Accounts {
				blamesAnother := account.FirstHand && side.Blamed.ID != 0 && side.Blamed.ID != suspect.ID
				if blamesAnother && account.Teller.ID != suspect.ID && !strings.Contains(suspect.Remark, account.Teller.Label) {
					misfits++
				}
			}
		}
		if thief == "" || misfits < fewest {
			thief, fewest = suspect.Name, misfits
		}
	}
	return thief
}

// suspects are blamed at first hand, and claim to have seen it themselves.
func suspects(book view.Notebook) (names []string) {
	deed := book.Deeds[0]
	for _, side := range deed.Sides {
		_, own := deed.AccountBy(side.Blamed.ID)
		if own.FirstHand && slices.ContainsFunc(side.Accounts, func(a view.Account) bool { return a.FirstHand }) {
			names = append(names, side.Blamed.Name)
		}
	}
	return names
}

func (w *window) awaitVictim() {
	w.t.Helper()
	w.press("3", func(r report) bool { return len(r.Notebook.Deeds) > 0 })
}

// investigate asks everyone about the theft, and the suspects who their friends are.
func (w *window) investigate() view.Notebook {
	w.t.Helper()
	for _, person := range w.last.Notebook.People {
		if side, _ := w.last.Notebook.Deeds[0].AccountBy(person.ID); side < 0 {
			w.talkTo(person.Name, "question")
			w.pause()
		}
	}
	for _, suspect := range suspects(w.last.Notebook) {
		w.talkTo(suspect, "AskAboutFriends")
		w.pause()
	}
	return w.last.Notebook
}

func TestACaseOfTheMarketIsSolvedFromTheNotebook(t *testing.T) {
	skipPixels(t)
	// With no slips, the accounts point to one person however long each question takes.
	w := openWindow(t, "market", "--set", "mind.distortion=0")
	r := w.settle()
	if !r.Play.Game.Limited || !r.Following || !r.Shows("casebook") || r.Shows("inspector") || r.Shows("hands") {
		t.Fatalf("the market opens as %+v, with %q", r.Play, r.Named(""))
	}
	w.awaitVictim()
	start := r.Play.Actor.At
	w.drag(rig.Middle(r.Controls["world"]).Add(image.Pt(0, 150)))
	w.until("the walk", func(r report) bool { return r.Play.Actor.At.Y > start.Y+1 })

	thief := likeliestThief(w.investigate())
	arrest := func() {
		w.click("person/" + thief)
		w.click("menu/Arrest")
		w.find("prompt")
	}
	arrest()
	w.press("n", func(r report) bool { return !r.Play.Busy })
	if w.last.Play.Game.Over {
		t.Fatal("a no has made the arrest")
	}
	arrest()
	w.press("y", func(r report) bool { return r.Play.Prompt == "" })
	if r = w.press("3", func(r report) bool { return r.Shows("verdict") }); !r.Play.Game.Won {
		t.Fatalf("arresting %s gives %q", thief, r.Play.Game.Verdict)
	}

	end := r.Milliseconds
	w.click("verdict/next")
	w.until("the theft", func(r report) bool { return r.Milliseconds < end && r.Selected == thief })
	w.press("Return", func(r report) bool { return len(r.Knowers) > 0 })
	w.press("Return", func(r report) bool { return len(r.Versions) > 1 })
	w.click("verdict/why")
	w.until("the origin of the lie", func(r report) bool { return r.Shows("inspector") && r.Asked.Topic == view.WhyOpinion })
	w.click("verdict/close")
	w.find("page/journal")
	w.click("camera/game")
	w.click("casebook/again")
	w.until("the next case", func(r report) bool { return r.Seed == 2 && r.Play.Game.Limited && len(r.Notebook.Deeds) == 0 })
}
