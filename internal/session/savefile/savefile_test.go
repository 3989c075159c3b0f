package savefile_test

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/limbic/limbic/internal/base/files"
	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/engine/command"
	"github.com/limbic/limbic/internal/session/explain"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/savefile"
	"github.com/limbic/limbic/internal/session/view"
)

var roomy = history.Options{Budget: history.DefaultBudget}

const busy = `
vars: {n: 0}
agents:
  Ann: {spawn: West, traits: {job: cook}}
  Bob: {spawn: South, traits: {job: guest}}
  Cy: {spawn: East, do: [{take: Old box}, {wander: Kitchen}, {drop: Old box}, {reserve: Stool, do: {wait: 5s}}]}
rules:
  Look: {with: {lamp: {type: lamp, reserve: true}}, do: [{go_to: lamp}, {wait: 2s}], seen: {fear: {to: 1, by: 0.1}}}
  Talk: {with: {other: {type: agent, reserve: true}}, do: {fallback: [{tell: other}, {wait: 1s}]}}
events:
  Spill:
    at: Kitchen
    start: 20s
    region: everywhere
    states: {wet: {level: 1, spread: 5, blocks: true, do: {wait: forever}, next: [{after: 1h, to: end}]}}
    groups:
      - roles: {cook: {traits: {job: cook}}}
        do: {repeat: forever, do: [{who: cook, wander: Hall}, {set: {world.n: world.n + 1}}]}
`

// played has a group, a patch, a reservation, a command, and an edit that removes an agent.
func played(t testing.TB) *history.Player {
	p, err := history.Start(fixture.LoadFiles(fixture.Files(strings.Replace(busy, "agents:\n", "agents:\n  Di: {}\n", 1))), 1, roomy)
	must(t, err)
	p.RunTo(300)
	must(t, p.Do(command.SetMood{Agent: "Ann", Value: 0.9}))
	must(t, p.Reload(fixture.LoadFiles(fixture.Files(busy)), "edited"))
	p.RunTo(700)
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func saved(t testing.TB, p *history.Player) []byte {
	var file bytes.Buffer
	must(t, savefile.Write(&file, p))
	return file.Bytes()
}

func open(data []byte) (*history.Player, error) {
	return savefile.Resume(bytes.NewReader(data), int64(len(data)), roomy)
}

// repacked changes entries of a save, and gives it right checksums again.
func repacked(t testing.TB, save []byte, change func(name string, data []byte) []byte) []byte {
	archive, err := zip.NewReader(bytes.NewReader(save), int64(len(save)))
	must(t, err)
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for _, f := range archive.File {
		data, err := fs.ReadFile(archive, f.Name)
		must(t, err)
		data = change(f.Name, data)
		if data != nil {
			entry, err := w.CreateHeader(&zip.FileHeader{Name: f.Name})
			must(t, err)
			_, err = entry.Write(data)
			must(t, err)
		}
	}
	must(t, w.Close())
	return file.Bytes()
}

func TestTheSameRunGivesTheSameFile(t *testing.T) {
	if !bytes.Equal(saved(t, played(t)), saved(t, played(t))) {
		t.Error("two saves of one run differ")
	}
}

func TestACutOffSaveSaysSo(t *testing.T) {
	whole := saved(t, played(t))
	for size := 4; size < len(whole); size += 1 + size/50 {
		if _, err := open(whole[:size]); err == nil || !strings.Contains(err.Error(), "cut off") {
			t.Fatalf("cut to %d of %d bytes: %v", size, len(whole), err)
		}
	}
}

func TestADamagedByteIsNoticedOrDoesNotMatter(t *testing.T) {
	p := played(t)
	whole, refused := saved(t, p), 0
	for at := 0; at < len(whole); at += 7 {
		damaged := bytes.Clone(whole)
		damaged[at] ^= 1 << (at % 8)
		if again, err := open(damaged); err != nil && strings.Contains(err.Error(), "damaged") {
			refused++
		} else if err != nil || again.Engine.Hash() != p.Engine.Hash() {
			t.Fatalf("with byte %d changed, it opens as another state or says: %v", at, err)
		}
	}
	if refused < len(whole)/7/2 {
		t.Errorf("only %d of %d were refused", refused, len(whole)/7)
	}
}

func TestEachKindOfBadFileHasItsMessage(t *testing.T) {
	whole := saved(t, played(t))
	with := func(entry string, change func([]byte) []byte) []byte {
		return repacked(t, whole, func(name string, data []byte) []byte {
			if name == entry {
				return change(data)
			}
			return data
		})
	}
	replacing := func(old, with string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
	}
	for says, data := range map[string][]byte{
		"the file is empty":    {},
		"it is no Limbic save": []byte("format: 1\n"),
		"no Limbic save":       with("limbic.json", func([]byte) []byte { return nil }),
		"newer release of Limbic: its format is 3, and this release reads up to 2": with("limbic.json", func([]byte) []byte {
			return []byte(`{"format": 3, "editions": "of another shape"}`)
		}),
		"written by a newer release":        with("checkpoints/1", func(data []byte) []byte { return append([]byte{9}, data[1:]...) }),
		"damaged: checkpoints/1 is missing": with("checkpoints/1", func([]byte) []byte { return nil }),
		"it ends too soon":                  with("checkpoints/1", func(data []byte) []byte { return data[:len(data)/2] }),
		`no kind of change "wish"`:          with("limbic.json", replacing(`"mood"`, `"wish"`)),
		`has nothing named "Bob"`:           with("edition-1/test/scenario.yaml", replacing("Bob", "Rob")),
		`there is no step "wiat"`:           with("edition-1/test/scenario.yaml", replacing("wait", "wiat")),
	} {
		if _, err := open(data); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestASaveThatClaimsToBeHugeIsRefusedUnread(t *testing.T) {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "limbic.json", UncompressedSize64: 1 << 40})
	must(t, errors.Join(err, w.Close()))
	if _, err := open(file.Bytes()); err == nil || !strings.Contains(err.Error(), "which is the limit") {
		t.Error(err)
	}
}

const saveAndHang = "LIMBIC_TEST_SAVE_AND_HANG"

func TestKillingTheProcessDuringASaveLeavesTheEarlierOneWhole(t *testing.T) {
	if name := os.Getenv(saveAndHang); name != "" {
		must(t, files.Write(name, func(w io.Writer) error {
			// More than any buffer holds, so that some of it reaches the disk.
			_, err := w.Write(bytes.Repeat(saved(t, played(t)), 100))
			must(t, err)
			fmt.Println("halfway")
			_, err = io.ReadAll(os.Stdin)
			return errors.Join(err, errors.New("nobody killed it"))
		}))
	}
	p, name := played(t), filepath.Join(t.TempDir(), "run.limbic")
	p.RunTo(900)
	store(t, name, p)

	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), saveAndHang+"="+name)
	_, err := child.StdinPipe()
	must(t, err)
	out, err := child.StdoutPipe()
	must(t, errors.Join(err, child.Start()))
	line, err := bufio.NewReader(out).ReadString('\n')
	must(t, errors.Join(err, child.Process.Kill()))
	if child.Wait() == nil || line != "halfway\n" {
		t.Fatalf("it was not killed while saving: %q", line)
	}

	again, err := savefile.Open(name, roomy)
	must(t, err)
	if again.Engine.Hash() != p.Engine.Hash() {
		t.Error("the earlier save has changed")
	}
	store(t, name, p)
}

func TestASaveThatFailsLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	_, err := savefile.Store(filepath.Join(dir, "run.limbic"), func(io.Writer) error { return errors.New("the disk is full") })
	if left, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), "run.limbic: the disk is full") || len(left) > 0 {
		t.Errorf("%v, and %v is left", err, left)
	}
}

// use does with a save all that a window could.
func use(t *testing.T, data []byte) {
	p, err := open(data)
	if err != nil {
		return
	}
	for range 3 {
		fixture.LookAtEverything(p.Engine)
		p.RunTo(p.Now() + 70)
		if _, err := explain.Answer(&history.Player{History: &history.History{Off: true}, Line: &history.Line{}, Engine: p.Engine}, view.Question{Agent: "Ann"}); err != nil {
			return
		}
	}
	p.Line.Samples.Of("", nil)
	saved(t, p)
}

// FuzzRead changes whole files, and also each part within one, since checksums would stop the first at the door.
func FuzzRead(f *testing.F) {
	whole := saved(f, played(f))
	parts := []string{"", "limbic.json", "samples/0", "checkpoints/1"}
	f.Add(uint8(0), whole)
	repacked(f, whole, func(name string, data []byte) []byte {
		if i := slices.Index(parts, name); i > 0 {
			f.Add(uint8(i), data)
		}
		return data
	})
	f.Fuzz(func(t *testing.T, part uint8, data []byte) {
		if entry := parts[int(part)%len(parts)]; entry != "" {
			own := data
			data = repacked(t, whole, func(name string, data []byte) []byte {
				if name == entry {
					return append([]byte{}, own...)
				}
				return data
			})
		}
		use(t, data)
	})
}

// Each byte of a state is nudged in turn, which finds more in a second than chance does in minutes.
func TestNoStateThatOpensCanCrashARun(t *testing.T) {
	if testing.Short() {
		t.Skip("it damages every byte of a save in turn")
	}
	p := played(t)
	state, opened := p.Engine.Save(nil, 0), 0
	for at := range state {
		for _, nudge := range []byte{1, 2, 0xfe} {
			changed := bytes.Clone(state)
			changed[at] += nudge
			if e, err := p.Engine.Scenario.Restore(1, 1, changed); err == nil {
				opened++
				e.Run(60)
				fixture.LookAtEverything(e)
			}
		}
	}
	if opened == 0 || opened == 3*len(state) {
		t.Errorf("%d of %d opened", opened, 3*len(state))
	}
}

func TestATargetThatCannotBeWrittenIsRefusedBeforehand(t *testing.T) {
	dir := t.TempDir()
	if err := savefile.CheckTarget(filepath.Join(dir, "fine.limbic")); err != nil {
		t.Error(err)
	}
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("checking leaves %v", left)
	}
	if savefile.CheckTarget(filepath.Join(dir, strings.Repeat("long", 100))) == nil {
		t.Error("a name that is too long passes")
	}
	if err := os.Chmod(dir, 0o555); err != nil {
		t.Fatal(err)
	}
	// Root may write anywhere, and Windows has no such folders.
	if os.Geteuid() > 0 && savefile.CheckTarget(filepath.Join(dir, "run.limbic")) == nil {
		t.Error("a read-only folder passes")
	}
}
