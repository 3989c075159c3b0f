package snapshot_test

import (
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
)

func TestATreeShowsHowEachNodeStandsAndWhoPlaysItsRoles(t *testing.T) {
	r := play(t, `
vars: {limit: 3}
agents: {Ann: {spawn: West, knows: [Lamp2]}}
rules:
  Gaze:
    with: {lamp: {type: lamp, tags: [broken]}}
    do:
      - check: world.limit > 2
      - wait: 1m
      - say: Done
`)
	r.For(5 * time.Second)
	var tree view.Tree
	r.read.Tree(r.id("Ann"), &tree)
	equal(t, "title", tree.Title, "Gaze")
	equal(t, "ended", tree.Ended, false)
	equal(t, "kinds", each(tree.Nodes, func(n view.Node) string { return n.Kind }), []string{"sequence", "check", "wait", "say"})
	equal(t, "parents", each(tree.Nodes, func(n view.Node) int { return n.Parent }), []int{-1, 0, 0, 0})
	equal(t, "statuses", each(tree.Nodes, statusOf), []view.NodeStatus{view.Running, view.Succeeded, view.Running, view.Idle})
	equal(t, "the wait", []string{tree.Nodes[2].Detail, tree.Nodes[2].Pos.Brief()}, []string{"1m", "scenario.yaml:10"})
	equal(t, "roles", tree.Roles, []view.Pair{{Name: "lamp", Value: "Lamp2"}})
	equal(t, "vars", tree.Vars, []view.Pair{{Name: "world.limit", Value: "3"}})
}

func statusOf(n view.Node) view.NodeStatus { return n.Status }

func TestACommandsTreeShowsAsItEndedAndARemovedAgentHasNone(t *testing.T) {
	r := play(t, idlers)
	r.do("Ann", "[{say: Hello}, {check: false}, {say: Never}]")
	var tree view.Tree
	r.read.Tree(r.id("Ann"), &tree)
	equal(t, "title", tree.Title, "Your command")
	equal(t, "ended", tree.Ended, true)
	equal(t, "statuses", each(tree.Nodes, statusOf), []view.NodeStatus{view.Failed, view.Succeeded, view.Failed, view.Idle})
	r.do("", "{remove: Ann}")
	r.read.Tree(r.id("Ann"), &tree)
	equal(t, "nodes once she is gone", len(tree.Nodes), 0)
}
