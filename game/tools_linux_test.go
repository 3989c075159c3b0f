package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/model"
)

// toolsVariable makes the test binary use the tools on the city in that folder, and print the metrics.
const toolsVariable = "LIMBIC_TEST_TOOLS"

// BenchmarkTools uses each tool in the window of a city of 10,000, at 1280x720 with the default history, and
// fails if one does not work. For each it gives the longest Update, as TOOL-wait-ms, and the time that all its
// steps took, as TOOL-s. Update has all that a frame waits for but drawing. draw-ms is the longest Draw, and
// gap-ms the longest time from one Update to the next, which includes the graphics driver. All are by the wall clock.
func BenchmarkTools(b *testing.B) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		b.Skip("it needs a display")
	}
	root := b.TempDir()
	for _, part := range []string{"scenarios", "maps", "assets"} {
		if err := os.CopyFS(filepath.Join(root, part), os.DirFS("../"+part)); err != nil {
			b.Fatal(err)
		}
	}
	command := exec.CommandContext(b.Context(), os.Args[0])
	command.Env, command.Stderr = append(os.Environ(), toolsVariable+"="+root), os.Stderr
	output, err := command.Output()
	var metrics map[string]float64
	if err == nil {
		err = json.Unmarshal(output, &metrics)
	}
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
	for unit, value := range metrics {
		b.ReportMetric(value, unit)
	}
}

// toolUser is a window that a script uses. The script acts while the panels are updated, as their buttons do.
type toolUser struct {
	*window
	root string
	// resume runs the script until it calls pause, and reports whether it has more to do.
	resume func() (struct{}, bool)
	pause  func(struct{}) bool
	over   bool

	tool    string
	metrics map[string]float64
	updated time.Time
}

type scriptedPanels struct {
	panels
	user *toolUser
}

func (p scriptedPanels) Update(pointer view.Pointer, elapsed time.Duration) {
	p.panels.Update(pointer, elapsed)
	u := p.user
	if u.resume == nil {
		u.resume, _ = iter.Pull(u.script)
	}
	_, more := u.resume()
	u.over = !more
}

func timeTools(root string) error {
	open := func(o session.Options) (view.Session, error) {
		o.Seed, o.Budget = 1, history.DefaultBudget
		opened, err := session.Open(o)
		if err != nil {
			return nil, err
		}
		return session.Show(opened, "")
	}
	// The second checkpoint is due soon after this.
	at := 4*time.Minute + 10*time.Second
	city, err := open(session.Options{Scenario: filepath.Join(root, "scenarios", "city"), Settings: []string{"repeat.agents=10000"}, At: &at})
	if err != nil {
		return err
	}
	load := func(file string) (view.Session, error) { return open(session.Options{Load: file}) }
	w, err := newWindow(view.Window{Session: city, Paused: true, Load: load, Saves: filepath.Join(root, "saves")})
	if err != nil {
		return err
	}
	u := &toolUser{window: w, root: root, metrics: map[string]float64{}}
	w.panels = scriptedPanels{w.panels, u}
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(u); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(u.metrics)
}

func (u *toolUser) Update() error {
	if u.over {
		return ebiten.Termination
	}
	// A virtual display sets no pace of its own.
	time.Sleep(time.Second/60 - time.Since(u.updated))
	u.note("gap-ms", lap(&u.updated))
	tool := u.tool
	err := u.window.Update()
	// The Update in which one tool gives way to the next counts against both.
	for _, tool := range []string{tool, u.tool} {
		if tool != "" {
			u.note(tool+"-wait-ms", time.Since(u.updated))
		}
	}
	return err
}

func (u *toolUser) Draw(screen *ebiten.Image) {
	start := time.Now()
	u.window.Draw(screen)
	u.note("draw-ms", time.Since(start))
}

func (u *toolUser) note(metric string, took time.Duration) {
	if u.tool != "" {
		u.metrics[metric] = max(u.metrics[metric], took.Seconds()*1000)
	}
}

func (u *toolUser) script(pause func(struct{}) bool) {
	u.pause = pause
	u.frames(30)
	for _, use := range []struct {
		tool string
		do   func()
	}{{"rewind", u.record}, {"why", u.askWhy}, {"hands", u.reachIn}, {"playing", u.play}, {"rewind", u.rewind}, {"reload", u.reload}, {"save", u.saveAndLoad}} {
		start := time.Now()
		u.tool = use.tool
		use.do()
		u.frames(5)
		u.metrics[use.tool+"-s"] += time.Since(start).Seconds()
	}
}

func (u *toolUser) frames(n int) {
	for range n {
		u.pause(struct{}{})
	}
}

// until lets frames pass until something holds.
func (u *toolUser) until(what string, holds func() bool) {
	deadline := time.Now().Add(5 * time.Minute)
	for u.frames(1); !holds(); u.frames(1) {
		u.need(!u.state.Toast.Error && time.Now().Before(deadline), what)
	}
}

func (u *toolUser) need(holds bool, what string) {
	if !holds {
		u.must(fmt.Errorf("%s failed; the window says %q", what, u.state.Toast.Text))
	}
}

func (u *toolUser) must(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (u *toolUser) runFor(d time.Duration, speed int) {
	s := &u.state
	end := s.Scene.Now + d
	s.SetSpeed(speed)
	s.Paused = false
	u.until("running", func() bool { return s.Scene.Now >= end })
	s.Paused = true
}

const subject = "Block3/Office/Ada"

// record runs at Max through a checkpoint.
func (u *toolUser) record() {
	used := u.state.Past.Used
	u.runFor(80*time.Second, len(model.Speeds)-1)
	u.need(!u.state.Past.Off && u.state.Past.Used > used+1<<20, "taking a checkpoint")
}

func (u *toolUser) askWhy() {
	s := &u.state
	isAnswered := func() bool {
		e := &s.Explaining
		return e.Question == s.Question() && !e.Awaited && len(e.Sections) > 0
	}
	s.Show(s.Session.Find(subject))
	s.AskWhy()
	u.until("Why", isAnswered)
	lacksNotes := func(step view.Step) bool { return strings.Contains(step.Text, "only the next choice") }
	u.need(!slices.ContainsFunc(s.Explaining.Sections[0].Steps, lacksNotes), "explaining a choice made before anyone asked")
	latest := slices.MaxFunc(s.Memory.Vertices, func(a, b view.Vertex) int { return int(a.Since - b.Since) })
	s.Remembered = latest.Name
	s.AskOrigin()
	u.until("tracing a memory", isAnswered)
	s.Remembered, s.Tab = "", model.Tree
}

func (u *toolUser) reachIn() {
	s := &u.state
	person, _ := s.Session.Piece(s.Session.Find(subject))
	s.Take(model.WhisperTool)
	s.WhisperTo(person)
	s.Redraft(command.Whisper{Deed: s.Hands.Whisper.Deeds[0].Name})
	u.frames(3)
	s.SendWhisper()
	u.need(s.Hands.Whisper == nil, "whispering")
	u.frames(3)
	s.Remembered = ""
	for _, piece := range []view.Piece{person, s.Session.Templates()[0]} {
		s.Hold(piece, piece.Tile)
		tile := person.Tile.Add(image.Pt(1, 0))
		for s.Placement(tile).Refusal != "" {
			tile.X++
			u.need(tile.In(s.Setting.Blocks.Bounds()), "finding a free tile")
		}
		s.PutDown(tile)
		u.need(!s.Toast.Error, "putting down")
		u.frames(3)
	}
	s.Take(model.SelectTool)
	u.need(s.Act(command.Remove{What: subject}), "removing")
	u.runFor(time.Second, 0)
	s.Undo()
	u.until("undoing", func() bool { return s.Session.Find(subject) != 0 })
}

func (u *toolUser) play() {
	s := &u.state
	s.PlayAs(subject)
	from := s.Playing.Actor.At
	// Some are behind locked doors.
	for _, other := range s.Session.CastOf(s.Block(), nil) {
		if !s.Playing.Walked && other.Name != subject {
			s.Toast = model.Toast{}
			s.WalkTo(image.Pt(int(other.At.X), int(other.At.Y)))
		}
	}
	u.runFor(3*time.Second, 0)
	u.need(s.Player() != 0 && s.Playing.Actor.At != from, "walking")
	s.LetGo()
}

func (u *toolUser) rewind() {
	s := &u.state
	at := 4*time.Minute + 30*time.Second
	s.GoTo(at)
	u.until("seeking", func() bool { return !s.Past.Seeking() })
	u.need(s.Scene.Now == at, "seeking")
	u.need(s.Do(command.SetMood{Agent: subject, Value: 1}), "branching")
	u.runFor(time.Second, 0)
	u.until("comparing", func() bool { return len(s.Past.Ghosts) > 0 && s.Past.Difference.Felt.Found })
	s.ChangeBranches(func(b view.Brancher) error {
		return errors.Join(b.Switch(0), b.Compare(view.NoBranch), b.Switch(1), b.Discard(0))
	})
	u.until("switching", func() bool { return len(s.Past.Branches) == 1 })
}

func (u *toolUser) reload() {
	s := &u.state
	file, version := filepath.Join(u.root, "scenarios", "office", "rules.yaml"), s.Setting.Version
	rules, err := os.ReadFile(file)
	u.must(err)
	u.must(os.WriteFile(file, bytes.Replace(rules, []byte("importance: "), []byte("importance: 1"), 1), 0o600))
	u.until("reloading", func() bool { return s.Setting.Version != version })
	u.runFor(time.Second, 0)
}

func (u *toolUser) saveAndLoad() {
	s := &u.state
	saved, hash := s.Session, s.Session.Hash()
	s.Requests.Save = true
	u.until("saving", func() bool { return !s.Changed })
	files, err := listSaves(s.Saves.Folder)
	u.must(err)
	s.Requests.Leave.Save = files[0].Path
	u.until("loading", func() bool { return s.Session != saved })
	u.need(s.Session.Hash() == hash && !s.Past.Off, "loading the same run")
}
