package snapshot_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/session/view"
)

func (r run) scene(sight view.Sight) (scene view.Scene) {
	r.read.Scene(sight, &scene)
	return scene
}

func (r run) actor(t *testing.T, name string) view.Actor {
	t.Helper()
	return named(t, r.scene(view.Sight{}).Actors, actorName, name)
}

func (r run) thing(t *testing.T, name string) view.Thing {
	t.Helper()
	return named(t, r.scene(view.Sight{}).Things, thingName, name)
}

// oneTile is the footprint of anything on the usual map.
func oneTile(x, y int) image.Rectangle { return image.Rect(x, y, x+1, y+1) }

func TestActorsShowTheirPlacePoseAndEmotion(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: West, mood: {anger: 0.8}, do: {wait: forever, pose: use, aim: Lamp2}}
  Bob: {spawn: East, mood: {anger: 0.55}, do: {wait: forever, pose: sit}}
  Cy: {spawn: South, do: [{go_to: Old box}, {wait: forever}]}
`)
	r.For(time.Second)
	ann, bob, cy := r.actor(t, "Ann"), r.actor(t, "Bob"), r.actor(t, "Cy")
	equal(t, "where Ann is and was", []view.Point{ann.At, ann.Was}, []view.Point{{X: 1.5, Y: 1.5}, {X: 1.5, Y: 1.5}})
	equal(t, "what Ann aims at", ann.Aim, view.Point{X: 5.5, Y: 1.5})
	equal(t, "poses", []string{ann.Pose, bob.Pose, cy.Pose}, []string{"use", "", ""})
	equal(t, "sitting", []bool{ann.Sitting, bob.Sitting, cy.Sitting}, []bool{false, true, false})
	equal(t, "walking", []bool{ann.Walking, bob.Walking, cy.Walking}, []bool{false, false, true})
	equal(t, "emotions", []string{ann.Emotion, bob.Emotion, cy.Emotion}, []string{"anger", "", ""})
	equal(t, "the way that Cy faces", cy.Facing, view.Right)
	equal(t, "Cy has moved right in the last tick", cy.At.X > cy.Was.X, true)
}

func TestSomeoneLiesInBedUnlessTheirPoseSaysOtherwise(t *testing.T) {
	r := play(t, `
things:
  Stool: {vars: {pose: lie}}
  Lamp1: {vars: {light: 2.5}}
agents:
  Ann: {spawn: Stool, do: {wait: forever}}
`)
	posture := func() [3]bool {
		r.For(time.Second)
		ann := r.actor(t, "Ann")
		return [3]bool{ann.Lying, ann.InBed, ann.Sitting}
	}
	equal(t, "lying, in bed and sitting", posture(), [3]bool{true, true, false})
	r.do("Ann", "{wait: forever, pose: use}")
	equal(t, "with busy hands", posture(), [3]bool{false, false, true})
	r.do("Ann", "{go_to: East}")
	equal(t, "walking off", posture(), [3]bool{})
	r.do("Ann", "{wait: forever, pose: lie}")
	equal(t, "on the floor", posture(), [3]bool{true, false, false})
	equal(t, "the lamps' light", []float64{r.thing(t, "Lamp1").Light, r.thing(t, "Lamp2").Light}, []float64{2.5, 0})
}

func TestSpeechShowsLongerThanItsGesture(t *testing.T) {
	r := play(t, idlers)
	r.For(time.Second)
	r.do("Ann", "[{say: Hello}, {wait: forever}]")
	ann := r.actor(t, "Ann")
	// Two seconds, and a tick for each letter.
	equal(t, "its times", []time.Duration{ann.SpokeAt, ann.SpeaksUntil}, []time.Duration{time.Second, 3*time.Second + 5*view.Tick})
	for _, want := range [][2]string{{"Hello", "talk"}, {"Hello", ""}, {"", ""}} {
		ann = r.actor(t, "Ann")
		equal(t, "speech and pose", [2]string{ann.Speech, ann.Pose}, want)
		r.For(2 * time.Second)
	}
}

func TestAThingIsHiddenWhileItIsCarriedAndThenShowsWhereItWasLeft(t *testing.T) {
	r := play(t, idlers)
	r.do("Ann", "{reserve: Stool, do: [{take: Stool}, {wait: 10s}, {drop: Stool, at: Kitchen}]}")
	r.For(10 * time.Second)
	stool := r.thing(t, "Stool")
	equal(t, "what Ann carries", r.actor(t, "Ann").Carries, stool.ID)
	equal(t, "hidden while carried", stool.Hidden, true)
	equal(t, "reserved by", stool.ReservedBy, r.id("Ann"))

	r.For(30 * time.Second)
	stool = r.thing(t, "Stool")
	equal(t, "hidden once dropped", stool.Hidden, false)
	equal(t, "it is in the kitchen", stool.Footprint.In(image.Rect(10, 1, 18, 8)), true)
	equal(t, "its footprint, moved back", stool.Footprint.Sub(stool.Moved), oneTile(4, 4))
}

func TestAMadeThingIsAMovedCopyOfAnObjectOfTheMap(t *testing.T) {
	r := play(t, idlers)
	r.do("", "{make: lamp, at: South}")
	lamp, model := r.thing(t, "lamp#1"), r.thing(t, "Lamp1")
	equal(t, "made", []bool{lamp.Made, model.Made}, []bool{true, false})
	equal(t, "its object", lamp.Object, model.Object)
	equal(t, "its footprint", lamp.Footprint, oneTile(2, 6))
	equal(t, "how far it is from Lamp1", lamp.Moved, image.Pt(2-16, 6-1))

	r.do("Ann", `[{take: '"lamp#1"'}, {drop: '"lamp#1"', at: Kitchen}]`)
	r.For(time.Minute)
	lamp = r.thing(t, "lamp#1")
	equal(t, "it has been carried to the kitchen", lamp.Footprint.In(image.Rect(10, 1, 18, 8)), true)
	equal(t, "its footprint, moved back", lamp.Footprint.Sub(lamp.Moved), oneTile(16, 1))
}

func TestADoorShowsItsLockAndAThingOfNoMapItsSprite(t *testing.T) {
	r := play(t, `
things:
  Old box: {door: {locked: true, see_through: true}}
  loaf: {sprite: loaf}
agents:
  Ann: {spawn: West, do: [{make: loaf, at: South}, {unlock: Old box}, {wait: forever}]}
`)
	equal(t, "the door at first", r.thing(t, "Old box").Door, &view.Door{Locked: true, SeeThrough: true})
	r.For(time.Minute)
	equal(t, "the door once unlocked", r.thing(t, "Old box").Door, &view.Door{SeeThrough: true})
	loaf := r.thing(t, "loaf#1")
	equal(t, "the loaf's object", loaf.Object, view.NoObject)
	equal(t, "its sprite", loaf.Sprite, "loaf")
	equal(t, "its footprint", loaf.Footprint, oneTile(2, 6))
	equal(t, "its door", loaf.Door, nil)
}

func TestWhatIsVisibleKeepsToRangeConeAndWalls(t *testing.T) {
	r := play(t, `
agents:
  Ann: {spawn: Stool, sight: {range: 3, cone: 90}, do: {wait: forever}}
  Bob: {spawn: Lamp2, do: {wait: forever}}
`)
	sees := func(name string, x, y int) bool {
		return slices.Contains(r.scene(view.Sight{Viewer: r.id(name)}).Visible, image.Pt(x, y))
	}
	equal(t, "own sight", []bool{r.actor(t, "Ann").OwnSight, r.actor(t, "Bob").OwnSight}, []bool{true, false})
	equal(t, "the way that Ann faces", r.actor(t, "Ann").Facing, view.Down)
	equal(t, "Ann ahead, aside and behind", []bool{sees("Ann", 4, 7), sees("Ann", 6, 4), sees("Ann", 4, 2)}, []bool{true, false, false})
	equal(t, "Ann in her cone but out of range", sees("Ann", 7, 7), false)
	equal(t, "Bob before, on and behind a wall", []bool{sees("Bob", 8, 1), sees("Bob", 9, 1), sees("Bob", 10, 1)}, []bool{true, false, false})
	equal(t, "with no viewer", len(r.scene(view.Sight{}).Visible), 0)
}

func TestInACityAMadeThingIsMovedFromItsOwnBlocksObject(t *testing.T) {
	r := playCity(t)
	r.do("", "{make: lamp, at: Block4/South}")
	sight := view.Sight{Tiles: oneTile(blockWidth+2, blockHeight+6)}
	lamp := named(t, r.scene(sight).Things, thingName, "Block4/lamp#1")
	equal(t, "made", lamp.Made, true)
	equal(t, "its block", lamp.Block, 3)
	equal(t, "its footprint", lamp.Footprint, sight.Tiles)
	equal(t, "how far it is from Block4/Lamp1", lamp.Moved, image.Pt(2-16, 6-1))
}

func TestWhatIsRemovedLeavesTheSceneButAThingOfTheMapStaysAsHidden(t *testing.T) {
	r := play(t, idlers)
	r.do("", "{make: lamp, at: South}")
	r.do("", `[{remove: '"lamp#1"'}, {remove: Stool}, {remove: Bob}]`)
	scene := r.scene(view.Sight{})
	equal(t, "actors", each(scene.Actors, actorName), []string{"Ann"})
	hidden := map[string]bool{}
	for _, thing := range scene.Things {
		hidden[thing.Name] = thing.Hidden
	}
	equal(t, "hidden", hidden, map[string]bool{"Lamp1": false, "Lamp2": false, "Stool": true, "Old box": false, "Sign": false})
}

func TestACitysSceneFollowsTheSight(t *testing.T) {
	r := playCity(t)
	r.For(time.Second)
	secondHall := image.Rect(blockWidth+1, 1, blockWidth+9, 8)
	scene := r.scene(view.Sight{Tiles: secondHall, Also: each([]string{"Block2/Ann", "Block3/Bob", "Block2/Stool", "Block3/Stool"}, r.id)})
	equal(t, "actors from close up", each(scene.Actors, actorName), []string{"Block2/Ann", "Block3/Bob"})
	equal(t, "things from close up", each(scene.Things, thingName),
		[]string{"Block2/Lamp1", "Block2/Lamp2", "Block2/Stool", "Block2/Old box", "Block2/Sign", "Block3/Stool"})
	equal(t, "dots from close up", len(scene.Dots), 0)

	// The scene is used again, so what it held must go.
	r.read.Scene(view.Sight{Tiles: secondHall, Afar: true}, &scene)
	equal(t, "dots from afar", scene.Dots, []view.Dot{{ID: r.id("Block2/Ann"), At: view.Point{X: blockWidth + 1.5, Y: 1.5}, Mood: agents.Neutral()}})
	equal(t, "actors and things from afar", len(scene.Actors)+len(scene.Things), 0)
}

func TestACitysDotsFollowThoseWhoAreMadeAndRemoved(t *testing.T) {
	r := playCity(t)
	r.do("", "[{make: Bob, at: Block2/South}, {remove: Block2/Ann}]")
	dots := r.scene(view.Sight{Tiles: image.Rect(blockWidth, 0, 2*blockWidth, blockHeight), Afar: true}).Dots
	equal(t, "dots", each(dots, func(d view.Dot) view.ID { return d.ID }), each([]string{"Block2/Bob", "Block2/Bob1"}, r.id))
}
