package web

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/suggest"
)

// mostAgents keeps well within the 4 GB that a browser gives a program.
const mostAgents = 10_000

// address is what the query of the page's address asks for.
type address struct {
	scenario, selected string
	seed               uint64
	settings           []string
}

// parseAddress passes over keys that are nothing like its own, since sites add some to the links that they carry.
func parseAddress(query string) (address, error) {
	values, err := url.ParseQuery(strings.TrimPrefix(query, "?"))
	if err != nil {
		return address{}, err
	}
	known := []string{"scenario", "seed", "agents", "select"}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		switch meant, near := suggest.Closest(key, known); {
		case !slices.Contains(known, key) && near:
			return address{}, fmt.Errorf("there is no key %q; did you mean %q?", key, meant)
		case slices.Contains(known, key) && len(values[key]) > 1:
			return address{}, fmt.Errorf("%s is given more than once", key)
		}
	}
	builtins := scenario.Builtins()
	a := address{scenario: cmp.Or(values.Get("scenario"), builtins[0]), selected: values.Get("select")}
	if !slices.Contains(builtins, a.scenario) {
		return a, fmt.Errorf("there is no scenario %q; there are %s", a.scenario, strings.Join(builtins, ", "))
	}
	if a.seed, err = strconv.ParseUint(cmp.Or(values.Get("seed"), "1"), 10, 64); err != nil {
		return a, fmt.Errorf("the seed %q is no whole number from 0 up", values.Get("seed"))
	}
	if values.Has("agents") {
		n, err := strconv.Atoi(values.Get("agents"))
		if err != nil || n < 1 || n > mostAgents {
			return a, fmt.Errorf("agents must be from 1 to %d in a browser, not %q", mostAgents, values.Get("agents"))
		}
		a.settings = []string{fmt.Sprint("repeat.agents=", n)}
	}
	return a, nil
}
