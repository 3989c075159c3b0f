package scenario

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/feature/decisions"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// adjectives can stand for emotions in a decision table.
var adjectives = map[string]agents.Emotion{
	"sad": agents.Sadness, "happy": agents.Happiness, "disgusted": agents.Disgust, "accepting": agents.Acceptance,
	"afraid": agents.Fear, "angry": agents.Anger, "surprised": agents.Surprise, "eager": agents.Anticipation,
}

// table is a decision table with where each of its actions is named.
type table struct {
	*decisions.Table
	name        string
	actionNodes []*yamldoc.Node
}

func (l *loader) readBlends(n *yamldoc.Node) {
	for _, p := range l.names(n, "emotions") {
		blend := state.Blend{Name: p.Key.Text, Levels: l.profile(p.Value, "an emotion")}
		i := slices.IndexFunc(l.world.Blends, func(b state.Blend) bool { return b.Name == blend.Name })
		switch {
		case i >= 0 && slices.Equal(l.world.Blends[i].Levels, blend.Levels):
			// A scenario that is placed twice defines its emotions twice, which is no mistake.
		case l.rowName(blend.Name) != "":
			l.Errorf(p.Key, "there is an emotion %q already", blend.Name)
		case !p.Value.Given() || p.Value.Kind == yamldoc.Map && len(p.Value.Pairs) == 0:
			l.Errorf(p.Key, "%s needs the levels that make it, as in {fear: 0.6, anticipation: 0.6}", blend.Name)
		default:
			l.world.Blends = append(l.world.Blends, blend)
		}
	}
}

// rowName gives the emotion that a word stands for, or "".
func (l *loader) rowName(word string) string {
	if emotion, ok := state.EmotionNamed(word); ok {
		return emotion.String()
	}
	if emotion, ok := adjectives[yamldoc.Plain(word)]; ok {
		return emotion.String()
	}
	if slices.ContainsFunc(l.world.Blends, func(b state.Blend) bool { return b.Name == word }) {
		return word
	}
	if yamldoc.Plain(word) == state.Normal {
		return state.Normal
	}
	return ""
}

func (l *loader) readTables(n *yamldoc.Node) {
	for _, p := range l.names(n, "tables") {
		f := l.shaped(p.Value, keys.Table)
		t := table{Table: &decisions.Table{Name: l.space.Prefix + p.Key.Text}, name: p.Key.Text}
		named := keysOf(f["decisions"])
		for _, row := range l.names(f["emotions"], "emotions") {
			name := l.rowName(row.Key.Text)
			if name == "" {
				choices := append(state.EmotionNames(), state.Normal, "afraid", "angry")
				l.Errorf(row.Key, "%q is no emotion%s", row.Key.Text, message.Hint(row.Key.Text, choices))
			} else if slices.ContainsFunc(t.Emotions, func(o decisions.Options) bool { return o.Name == name }) {
				l.Errorf(row.Key, "the table has a row for %s already", name)
			}
			t.Emotions = append(t.Emotions, l.options(&t, name, row.Value, named))
		}
		for _, row := range l.names(f["decisions"], "decisions") {
			t.Decisions = append(t.Decisions, l.options(&t, row.Key.Text, row.Value, nil))
		}
		if !slices.ContainsFunc(t.Emotions, func(o decisions.Options) bool { return o.Name == state.Normal }) {
			l.Errorf(p.Key, "a decision table needs a row for normal under emotions:")
		}
		l.tables = append(l.tables, t)
		l.decisions.Tables = append(l.decisions.Tables, t.Table)
	}
}

// options reads names with percentages. Each is one of the named decisions, or else a tree.
func (l *loader) options(t *table, name string, n *yamldoc.Node, named []string) decisions.Options {
	row := decisions.Options{Name: name, Pos: n.Pos}
	for _, p := range l.names(n, "a row of a decision table") {
		share := *p.Value
		share.Text = strings.TrimSuffix(share.Text, "%")
		row.Names = append(row.Names, p.Key.Text)
		row.Percents = append(row.Percents, l.Number(&share, p.Key.Text, 0, 100, 0))
		switch option := p.Key.Text; {
		case slices.Contains(named, option) || slices.Contains(t.Actions, option):
		case l.subtree(option) == nil:
			l.Errorf(p.Key, "there is no decision or tree %q%s", option, message.Hint(option, slices.Concat(named, subtreeNames(l.subtrees))))
		default:
			t.Actions = append(t.Actions, option)
			t.actionNodes = append(t.actionNodes, p.Key)
		}
	}
	if len(row.Names) == 0 && (n.Kind == yamldoc.Map || n.Kind == yamldoc.Empty) {
		l.Errorf(n, "this row has no options")
	}
	return row
}

// decide writes a node with a call of each of a table's actions below it.
func (b *builder) decide(node action.Node, n *yamldoc.Node, c context) {
	name, ok := b.Text(b.shaped(n, keys.Node("decide"))["decide"], "decide")
	b.needActor(node, c)
	t := b.table(name)
	if t == nil {
		if ok {
			b.Errorf(n.Get("decide"), "there is no decision table %q%s", name, message.Hint(name, b.tableNames()))
		}
		return
	}
	node.Picker = t.Table
	b.text.Texts(t.Actions...)
	b.add(behavior.Random, node, func() {
		for _, at := range t.actionNodes {
			call := &yamldoc.Node{Kind: yamldoc.Map, Pos: at.Pos}
			put(call, "run", at)
			b.node(call, c)
		}
	})
}

// table finds a decision table by name, nearest part first.
func (l *loader) table(name string) *table {
	for p := l.part; p != nil; p = p.parent {
		if i := slices.IndexFunc(p.tables, func(t table) bool { return t.name == name }); i >= 0 {
			return &p.tables[i]
		}
	}
	return nil
}

func (l *loader) tableNames() (names []string) {
	for p := l.part; p != nil; p = p.parent {
		for _, t := range p.tables {
			names = append(names, t.name)
		}
	}
	return names
}
