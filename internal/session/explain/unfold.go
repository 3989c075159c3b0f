package explain

import (
	"slices"

	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// AnswerInFull is Answer with every follow-up question asked, each once, and its answer put under the step that asks it.
func AnswerInFull(p *history.Player, q view.Question) (view.Explanation, error) {
	answer, err := Answer(p, q)
	if err != nil {
		return answer, err
	}
	u := unfolder{player: p}
	return answer, u.unfold(answer.Sections)
}

type unfolder struct {
	player *history.Player
	asked  []view.Question
}

func (u *unfolder) unfold(steps []view.Step) error {
	for i := range steps {
		step := &steps[i]
		if err := u.unfold(step.Steps); err != nil {
			return err
		}
		if step.More == nil || slices.Contains(u.asked, *step.More) {
			continue
		}
		u.asked = append(u.asked, *step.More)
		deeper, err := Answer(u.player, *step.More)
		if err != nil {
			return err
		}
		for _, section := range deeper.Sections {
			if err := u.unfold(section.Steps); err != nil {
				return err
			}
			step.Steps = append(step.Steps, section.Steps...)
		}
	}
	return nil
}
