package web

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session"
)

const (
	// mostAgents keeps well within the 4 GB that a browser gives a program.
	mostAgents  = 10_000
	defaultSeed = 1
)

var addressKeys = []string{"scenario", "seed", "agents", "select"}

// address is what the query of the page's address asks for. Whoever follows a link cannot be expected to
// mend it, so a mistake never stops the page: the nearest thing runs, and a note says what that is.
type address struct {
	scenario, selected string
	seed               uint64
	// agents is 0 for the scenario's own size.
	agents int
	notes  []string
}

func parseAddress(query string) *address {
	a := &address{}
	values := a.readKeys(query)
	a.readScenario(values["scenario"])
	a.readSeed(values["seed"])
	a.readAgents(values["agents"])
	a.selected = values["select"]
	return a
}

func (a *address) notef(format string, args ...any) {
	a.notes = append(a.notes, "In the address, "+fmt.Sprintf(format, args...)+".")
}

// readKeys gives each key's value. It passes over keys that are nothing like its own,
// since sites add some to the links that they carry.
func (a *address) readKeys(query string) map[string]string {
	given, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if err != nil {
		a.notef("a part cannot be read, and is left out: %v", err)
	}
	values := map[string]string{}
	for _, written := range slices.Sorted(maps.Keys(given)) {
		key, near := message.Closest(written, addressKeys)
		_, taken := values[key]
		switch {
		case !near:
			continue
		case written != key && (taken || given.Has(key)):
			a.notef("there is no key %q, so it is left out", written)
			continue
		case written != key:
			a.notef("there is no key %q, so it is read as %q", written, key)
		}
		values[key] = strings.TrimSpace(given.Get(written))
		if len(slices.Compact(given[written])) > 1 {
			a.notef("%s is given more than once, and the first, %q, is used", key, values[key])
		}
	}
	return values
}

func (a *address) readScenario(name string) {
	builtins := append(scenario.Builtins(), scenario.Blank)
	meant, near := message.Closest(name, builtins)
	switch {
	case name == "":
		a.scenario = builtins[0]
	case near:
		a.scenario = meant
		if meant != name {
			a.notef("there is no scenario %q, so this is %q", name, meant)
		}
	default:
		a.scenario = builtins[0]
		a.notef("there is no scenario %q, so this is %q. The others are %s", name, a.scenario, strings.Join(builtins[1:], ", "))
	}
}

func (a *address) readSeed(text string) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err == nil {
		a.seed = seed
		return
	}
	a.seed = defaultSeed
	if text != "" {
		a.notef("the seed %q is not a whole number of up to 19 digits, so this is seed %d", text, a.seed)
	}
}

func (a *address) readAgents(text string) {
	// Atoi gives 0 for what is no number, and the largest int for one that is too large.
	n, _ := strconv.Atoi(text)
	switch {
	case text == "":
	case n > mostAgents:
		a.agents = mostAgents
		a.notef("agents is %s, but a browser has room for %d, so there are that many", text, mostAgents)
	case n < 1:
		a.notef("agents is %q, which is not a number from 1 to %d, so it is left out", text, mostAgents)
	default:
		a.agents = n
	}
}

// findSelected corrects the selected name to the nearest one that the run has.
func (a *address) findSelected(run *session.Session) {
	asked := a.selected
	if asked == "" || run.Find(asked) > 0 {
		return
	}
	meant, near := closestName(asked, run.World.Names.All())
	if !near {
		a.selected = ""
		a.notef("nothing is named %q, so nobody is selected", asked)
		return
	}
	a.selected = meant
	a.notef("nothing is named %q, so %q is selected", asked, meant)
}

// closestName also finds a name that was given without its place, as Ada for Office/Ada.
func closestName(asked string, names []string) (string, bool) {
	if meant, near := message.Closest(asked, names); near {
		return meant, true
	}
	short := make([]string, len(names))
	for i, name := range names {
		short[i] = path.Base(name)
	}
	meant, near := message.Closest(asked, short)
	if !near {
		return "", false
	}
	return names[slices.Index(short, meant)], true
}

// settings gives the address's settings, which apply only to the scenario that it names.
func (a *address) settings(name string) []string {
	if name != a.scenario || a.agents == 0 {
		return nil
	}
	return []string{fmt.Sprint("repeat.agents=", a.agents)}
}

// query gives the address of the run that a scenario's tab opens.
func (a *address) query(name string) string {
	query := "?scenario=" + url.QueryEscape(name)
	if a.seed != defaultSeed {
		query += fmt.Sprint("&seed=", a.seed)
	}
	if len(a.settings(name)) > 0 {
		query += fmt.Sprint("&agents=", a.agents)
	}
	return query
}
