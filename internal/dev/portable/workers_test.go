package portable

import "testing"

func TestAnyNumberOfWorkersGivesTheSameRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every scenario three times")
	}
	t.Parallel()
	for _, r := range trials(t) {
		t.Run(r.name(), func(t *testing.T) {
			for _, workers := range []int{2, 8} {
				got, err := r.transcript(workers)
				if err != nil {
					t.Fatal(err)
				}
				if d := difference(got, r.reference(t)); d != "" {
					t.Errorf("on %d workers, %s", workers, d)
				}
			}
		})
	}
}
