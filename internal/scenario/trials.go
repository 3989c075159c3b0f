package scenario

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/problem"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// Trial is a variant of a scenario, with what is done to its runs and what is read in them.
// Reading changes nothing, so all questions about one variant share its runs.
type Trial struct {
	// Scenario has no Map or Files, so that a study with many takes little memory.
	Scenario *Scenario
	// Set is how it differs, as settings for the command line.
	Set      []string
	Script   []Intervention
	Measures []*Measure
	// Fingerprint changes with its files, settings and script.
	Fingerprint string

	key string
	// dirs are the folders that paths among its changes start from.
	dirs []string
}

// switchTo resolves names in another scenario from now on. The problems so far are kept.
func (r *studyReader) switchTo(s *Scenario) {
	next := s.reopen()
	next.Reader = r.Reader
	*r.loader = *next
}

// trial finds or makes a variant. It gives -1 for one that cannot run.
func (r *studyReader) trial(at *yamldoc.Node, changes []yamldoc.Pair, script *yamldoc.Node) int {
	t := &Trial{}
	for _, p := range changes {
		t.Set = append(t.Set, p.Key.Text+"="+p.Value.Flow())
		t.dirs = append(t.dirs, p.Value.Dir)
	}
	t.key = fmt.Sprintf("%q", t.Set)
	if len(r.Items(script)) > 0 {
		t.key += script.Flow()
	}
	if i := slices.IndexFunc(r.Trials, func(other *Trial) bool { return other.key == t.key && slices.Equal(other.dirs, t.dirs) }); i >= 0 {
		return i
	}
	if len(r.Trials) == mostTrials {
		r.Errorf(at, "checks and measures can have at most %d different set: and script: among them", mostTrials)
		return -1
	}
	source := r.base.Source
	source.Maps = &r.maps
	t.Scenario = load(source, r.base.Settings, changes)
	t.Scenario.Source = r.base.Source
	// Warnings are dropped: most repeat the base scenario's, and the rest come from what the check changes on purpose.
	r.Problems = append(r.Problems, slices.DeleteFunc(slices.Clone(t.Scenario.Problems), func(p problem.Problem) bool { return p.Warning })...)
	if t.Scenario.Problems.Failed() {
		return -1
	}
	t.Fingerprint = t.fingerprint()
	t.Scenario.Map, t.Scenario.Files = nil, nil
	r.switchTo(t.Scenario)
	for _, item := range r.Items(script) {
		t.Script = append(t.Script, r.intervention(item))
	}
	r.Trials = append(r.Trials, t)
	return len(r.Trials) - 1
}

// fingerprint leaves the files' paths out, which differ from machine to machine.
func (t *Trial) fingerprint() string {
	var all codec.Digest
	all.Texts(t.key)
	all.Texts(t.Scenario.Settings...)
	for _, name := range t.Scenario.Asked {
		if file := t.Scenario.Files[name]; file != nil {
			all.Texts(portable(file.Data))
		}
	}
	return all.String()
}

// portable undoes what Git or an editor on Windows does to a text file.
func portable(data []byte) string {
	if !utf8.Valid(data) {
		return string(data)
	}
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
}
