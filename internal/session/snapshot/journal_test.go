package snapshot_test

import (
	"slices"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/dev/fixture"
	"github.com/limbic/limbic/internal/session/snapshot"
)

func TestAGroupsStoryIsToldWithoutItsSource(t *testing.T) {
	r := fixture.Play(t, `
agents:
  Ann: {spawn: West, traits: {job: drummer}, do: {wait: forever}}
  Singer: {spawn: South, traits: {job: singer}, do: {wait: forever}}
events:
  Party:
    at: Stool
    start: 1s
    region: [Hall]
    groups:
      - name: Band practice
        roles: {drummer: {traits: {job: drummer}}, singer: {traits: {job: singer}}}
        do: [{wait: 1s}, {check: false}]
`).For(5 * time.Second)
	var told []string
	for _, line := range (snapshot.Reader{Engine: r.Engine}).Journal(0, 10, nil) {
		told = append(told, line.Text)
	}
	want := []string{
		"The party starts at Stool", "Ann joins the band practice as the drummer", "Singer joins the band practice",
		"The band practice comes to nothing", "The party is over",
	}
	if !slices.Equal(told, want) {
		t.Errorf("got %q", told)
	}
}
