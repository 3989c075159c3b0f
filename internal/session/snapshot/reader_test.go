package snapshot_test

import (
	"image"
	"testing"

	"github.com/limbic/limbic/internal/session/view"
)

func TestTheSettingHasTheRoomsRulesAndEventsOfTheFiles(t *testing.T) {
	r := play(t, `
agents: {Ann: {spawn: West}}
rules:
  Sulk: {prefers: {anger: 0.9}, do: {wait: 1m}}
events:
  Spill: {at: Stool, lasts: 1m}
`)
	setting := r.read.Describe()
	equal(t, "seed", setting.Seed, 1)
	equal(t, "blocks", setting.Blocks, view.Blocks{})
	equal(t, "rooms", each(setting.Rooms, func(r view.Room) string { return r.Name }), []string{"Hall", "Kitchen", "Cellar"})
	var cellar []int32
	for y := int32(1); y <= 7; y++ {
		cellar = append(cellar, y*blockWidth+19, y*blockWidth+20, y*blockWidth+21)
	}
	equal(t, "the cellar's cells", setting.Rooms[2].Cells, cellar)
	equal(t, "rules", each(setting.Rules, func(r view.Rule) string { return r.Name }), []string{"Sulk"})
	equal(t, "the mood that it prefers", setting.Rules[0].Prefers, view.Mood{0.5, 0.5, 0.9, 0.5})
	number := named(t, setting.Tunables[0].Numbers, func(n view.Number) string { return n.Label }, "prefers anger")
	equal(t, "its number", number, view.Number{Key: number.Key, Label: number.Label, Value: 0.9, High: 1, Pos: number.Pos})
	equal(t, "its line", number.Pos.Brief(), "scenario.yaml:5")
	equal(t, "events", each(setting.Events, func(k view.EventKind) string { return k.Name }), []string{"Spill"})
	equal(t, "its places", setting.Events[0].Places, []view.Place{{Name: "Stool", Label: "Stool"}})
}

func TestACitysSettingHasTheFirstBlocksRoomsWithTheirIDsInEachBlock(t *testing.T) {
	r := playCity(t)
	setting := r.read.Describe()
	equal(t, "blocks", setting.Blocks, view.Blocks{Count: 4, Columns: 2, Size: image.Pt(blockWidth, blockHeight), People: 8, Each: 2})
	equal(t, "rooms", each(setting.Rooms, func(r view.Room) string { return r.Name }), []string{"Hall", "Kitchen", "Cellar"})
	equal(t, "halls", setting.Rooms[0].InBlocks, each([]string{"Block1/Hall", "Block2/Hall", "Block3/Hall", "Block4/Hall"}, r.id))
}
