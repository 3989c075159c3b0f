package snapshot

import (
	"slices"
	"strings"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/behavior"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

var statuses = [...]view.NodeStatus{
	behavior.Idle: view.Idle, behavior.Running: view.Running, behavior.Success: view.Succeeded,
	behavior.Failure: view.Failed, behavior.Halted: view.Halted,
}

// Tree implements view.Session.
func (v Reader) Tree(agent view.ID, into *view.Tree) {
	a := v.World.Actor(state.ID(agent))
	switch {
	case a == nil:
		v.run(&action.Run{}, true, into)
	case a.Run == state.NoRun:
		v.run(&v.Scheduler.RecordOf(a).Last, true, into)
	default:
		v.run(v.Scheduler.RunOf(a), false, into)
	}
}

func (v Reader) run(run *action.Run, ended bool, into *view.Tree) {
	*into = view.Tree{Nodes: into.Nodes[:0], Roles: into.Roles[:0], Vars: into.Vars[:0]}
	tree := run.Tree
	if tree == nil {
		return
	}
	into.Title, into.Key, into.Ended = tree.Name, tree.Key+" "+tree.Fingerprint, ended
	v.nodes(run, 0, -1, into)

	frame := v.Scheduler.NewFrame()
	frame.Self, frame.Lead, frame.Slots, frame.Event = run.Lead(), run.Lead(), run.Slots, run.Event
	for _, role := range tree.Roles {
		var cast []string
		for _, member := range run.Slots[role.Slot : role.Slot+max(role.Members, 1)] {
			if member.Kind != expr.Nil {
				cast = append(cast, member.Words(&frame))
			}
		}
		// The size of the cast decides which nodes are shown, so it is part of the shape.
		into.Key += strings.Repeat("+", len(cast))
		if len(cast) == 0 {
			cast = []string{"nobody"}
		}
		into.Roles = append(into.Roles, view.Pair{Name: role.Name, Value: strings.Join(cast, ", ")})
	}
	for _, term := range tree.Watched {
		if value := term.Eval(&frame); value.Kind != expr.Failed {
			into.Vars = append(into.Vars, view.Pair{Name: term.Source, Value: value.Words(&frame)})
		}
	}
}

// nodes appends a node and its descendants. It leaves out the nodes that the compiler added,
// which have no key, and the steps of optional roles that nobody plays.
func (v Reader) nodes(run *action.Run, i, parent int, into *view.Tree) {
	node, shape := &run.Tree.Nodes[i], run.Tree.Program[i]
	if node.Optional && run.Slots[node.Who].Kind == expr.Nil {
		return
	}
	if node.Key != "" {
		shown := view.Node{
			Parent: parent, Kind: node.Key, Detail: node.Detail, Who: node.Role, Leaf: shape.Kind == behavior.Leaf,
			Status: statuses[run.Cells[i].Status], Pos: node.Pos, Place: run.Tree.Places()[i],
		}
		// Only a required role names one person. For anything else, show who it is.
		isRole := slices.ContainsFunc(run.Tree.Roles, func(r lang.Local) bool { return r.Name == node.Role && !r.Optional })
		if node.Role != "" && !isRole {
			shown.Who = v.label(state.ID(run.Slots[node.Who].Ref))
		}
		parent = len(into.Nodes)
		into.Nodes = append(into.Nodes, shown)
	}
	for child := i + 1; child < int(shape.End); child = int(run.Tree.Program[child].End) {
		v.nodes(run, child, parent, into)
	}
}
