package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/base/message"
	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario/keys"
	"github.com/limbic/limbic/internal/scenario/yamldoc"
)

// largestRole is the most agents in one role.
const largestRole = 100

// row reads one row of an event's action table.
func (r *eventReader) row(n *yamldoc.Node) event.Row {
	f := r.shaped(n, keys.Action)
	row := event.Row{Pos: n.Pos, Who: r.filter(f, r.expression(f["when"], "when", expr.Bool, r.scope)), States: r.stateList(f["state"])}
	doing, _ := r.Text(f["doing"], "doing")
	switch {
	case f["rule"] != nil && (f["do"] != nil || f["doing"] != nil):
		r.Errorf(f["rule"], "an action is either a rule: or a do: with its doing:, not both")
	case f["rule"] != nil:
		r.giveRule(&row, f)
	case f["with"] != nil:
		r.Errorf(f["with"], "with: binds the participants of a rule:, and this action has none")
	case r.Need(n, f, "an action", "do"):
		row.Words = cmp.Or(calledTree(f["do"]), doing, f["do"].Brief())
		row.Tree = &action.Tree{
			Key: fmt.Sprintf("event %s row %d", r.kind.Name, len(r.kind.Rows)), Name: cmp.Or(calledTree(f["do"]), state.Short(r.kind.Name)),
			Title: cmp.Or(doing, "reacting to the "+action.Spaced(r.kind.Name)), Purpose: action.ForRow, Part: len(r.kind.Rows),
		}
		r.buildTree(row.Tree, f["do"], context{Scope: r.scope, who: action.Lead}, "")
	}
	return row
}

// calledTree gives the tree's name when a do: is a single run:, and otherwise "".
func calledTree(do *yamldoc.Node) string {
	if len(do.Items) == 1 {
		do = do.Items[0]
	}
	return do.Get("run").String()
}

func (r *eventReader) giveRule(row *event.Row, f yamldoc.Fields) {
	row.Rule = r.ruleIndex(f["rule"])
	if row.Rule < 0 {
		return
	}
	name := f["rule"].Text
	row.Words = name
	var needs []string
	for _, need := range r.actions.Rules[row.Rule].Needs {
		needs = append(needs, need.Name)
	}
	for _, p := range r.names(f["with"], "with") {
		slot := slices.Index(needs, p.Key.Text)
		if slot < 0 {
			r.Errorf(p.Key, "the rule %s has no participant %q%s", name, p.Key.Text, message.Hint(p.Key.Text, needs))
		}
		row.With = append(row.With, action.Binding{Slot: slot, Value: r.target(p.Value, p.Key.Text, r.scope)})
	}
}

// group reads one row of an event's group table.
func (r *eventReader) group(n *yamldoc.Node) event.Group {
	f := r.shaped(n, keys.Group)
	name, _ := r.Text(f["name"], "name")
	doing, _ := r.Text(f["doing"], "doing")
	index := len(r.kind.Groups)
	group := event.Group{
		Name: cmp.Or(name, state.Short(r.kind.Name)), States: r.stateList(f["state"]), When: r.expression(f["when"], "when", expr.Bool, r.actorless()),
	}
	group.Tree = &action.Tree{
		Key: fmt.Sprintf("event %s group %d", r.kind.Name, index), Name: group.Name,
		Title: cmp.Or(doing, "taking part in the "+action.Spaced(r.kind.Name)), Purpose: action.ForGroup, Part: index,
	}
	c := context{Scope: r.scope, who: action.Lead}
	c.NoSelf = "in a group's tree, say which role with who:"
	shape := ""
	for _, p := range r.names(f["roles"], "roles") {
		role := r.role(p, group.Tree.Slots)
		local := lang.Local{Name: role.Name, Slot: role.Slot, Kind: expr.Ref, Members: role.Most, Optional: role.Fewest != 1 || role.Most != 1}
		c.Scope = c.With(local)
		c.cast = append(c.cast, role.Slot)
		group.Roles = append(group.Roles, role)
		group.Tree.Roles = append(group.Tree.Roles, local)
		group.Tree.Slots += role.Most
		shape += fmt.Sprintln(role.Name, role.Fewest, role.Most)
	}
	if len(group.Roles) == 0 {
		r.Errorf(n, "a group needs roles:")
	} else if r.Need(n, f, "a group", "do") {
		r.buildTree(group.Tree, f["do"], c, shape)
	}
	return group
}

func (r *eventReader) role(p yamldoc.Pair, slot int) event.Role {
	role := event.Role{Pos: p.Key.Pos, Name: p.Key.Text, Slot: slot, Fewest: 1, Most: 1}
	if p.Value.Kind == yamldoc.Scalar && r.isAgent(p.Value.Text) {
		r.Errorf(p.Value, "a role says who may fill it; for that one person, write %s: {when: self == %q}", role.Name, p.Value.Text)
		return role
	}
	f := r.shaped(p.Value, keys.Role)
	scope := r.scope
	scope.SelfAlias = role.Name
	role.Who = r.filter(f, r.expression(f["when"], "when", expr.Bool, scope))
	if text, ok := r.Text(f["count"], "count"); ok {
		low, high, isRange := strings.Cut(text, "..")
		if !isRange {
			high = low
		}
		part := func(text string) *yamldoc.Node {
			return &yamldoc.Node{Kind: yamldoc.Scalar, Pos: f["count"].Pos, Text: strings.TrimSpace(text)}
		}
		role.Fewest = r.Whole(part(low), "count", 0, largestRole, 1)
		role.Most = r.Whole(part(high), "count", max(role.Fewest, 1), largestRole, max(role.Fewest, 1))
	}
	return role
}
