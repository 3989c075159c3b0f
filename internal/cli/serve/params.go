package serve

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/sim"
)

// params has the parameters of every method. A name means the same wherever it is taken.
type params struct {
	Agent, Self, Owner, Of, To, Target string
	Name, Template, Door, Deed, Bond   string
	Rule, Event, At, About, Not        string
	Expression, Path, Scenario         string

	X, Y              int
	Seconds, Level    float64
	Yes, Held, Locked bool

	Kinds   []string
	Emotion agents.Emotion
	Value   sim.Value
	With    map[string]sim.Value
	Step    json.RawMessage
}

// read takes named parameters, and refuses any that the method lacks or does not take.
func (m method) read(data json.RawMessage) (*params, error) {
	var given map[string]json.RawMessage
	// Some clients send an empty list for none.
	isNone := data == nil || string(data) == "[]"
	if !isNone && json.Unmarshal(data, &given) != nil {
		return nil, errors.New("give its parameters by name, as an object")
	}
	taken := strings.Fields(strings.ReplaceAll(m.takes, "?", ""))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(taken, name) {
			return nil, fmt.Errorf("it takes no %q%s", name, message.Hint(name, taken))
		}
	}
	for name := range strings.FieldsSeq(m.takes) {
		isMissing := given[name] == nil || string(given[name]) == "null" && name != "value"
		if isMissing && !strings.HasSuffix(name, "?") {
			return nil, fmt.Errorf("it needs %q", name)
		}
	}
	var p params
	if len(given) == 0 {
		return &p, nil
	}
	err := json.Unmarshal(data, &p)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		return nil, fmt.Errorf("%q cannot be a %s", strings.ToLower(wrong.Field), wrong.Value)
	}
	return &p, err
}

// time gives Seconds. Unrounded, some would fall just short of a tick.
func (p *params) time() time.Duration {
	seconds := min(max(p.Seconds, 0), state.Longest.Seconds())
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// names gives With as names.
func (p *params) names() map[string]string {
	names := map[string]string{}
	for role, value := range p.With {
		names[role] = value.String()
	}
	return names
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// stepAsYAML gives Step as YAML, which JSON is but for tabs between its parts and some escapes in its strings.
func (p *params) stepAsYAML() (string, error) {
	var compact bytes.Buffer
	err := json.Compact(&compact, p.Step)
	step := jsonString.ReplaceAllStringFunc(compact.String(), func(quoted string) string {
		var text string
		err = cmp.Or(err, json.Unmarshal([]byte(quoted), &text))
		return strconv.Quote(text)
	})
	return step, err
}
