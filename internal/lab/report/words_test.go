package report

import (
	"testing"

	"github.com/limbic/limbic/internal/lab"
	"github.com/limbic/limbic/internal/scenario"
)

func TestNumbersOfAnySizeKeepTheirFigures(t *testing.T) {
	for want, n := range map[string]struct{ mean, margin float64 }{
		"0 in every run":              {0, 0},
		"120 in every run":            {120, 0},
		"0.3 in every run":            {0.30000000000000004, 0},
		"0.3333 in every run":         {1.0 / 3, 0},
		"0.99999 in every run":        {0.99999, 0},
		"-0.00001 in every run":       {-0.00001, 0},
		"1e-30 in every run":          {1e-30, 0},
		"2e+99 in every run":          {2e99, 0},
		"3.50 (95%: 3.38 to 3.62)":    {3.5, 0.12},
		"0.3 (95%: 0.3 to 0.3)":       {0.3, 1e-16},
		"5e-08 (95%: 3e-08 to 7e-08)": {5e-8, 2e-8},
		"10000000000050 (95%: 10000000000030 to 10000000000070)": {1e13 + 50, 20},
	} {
		if got := estimate(&lab.Estimate{Seeds: 2, Mean: n.mean, Low: n.mean - n.margin, High: n.mean + n.margin}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := needs(&scenario.Bounds{Low: 1e6, High: 1e200}); got != "from 1000000 to 1e+200" {
		t.Error(got)
	}
}
