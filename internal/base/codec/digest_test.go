package codec

import "testing"

func TestDifferentTextsHaveDifferentFingerprints(t *testing.T) {
	seen := map[string][]string{}
	for _, texts := range [][]string{nil, {""}, {"", ""}, {"ab", "c"}, {"a", "bc"}, {"c", "ab"}} {
		var d, again Digest
		d.Texts(texts...)
		again.Texts(texts...)
		if other, ok := seen[d.String()]; ok || d.String() != again.String() {
			t.Errorf("%q has the fingerprint %s, which is unsteady or also that of %q", texts, d.String(), other)
		}
		seen[d.String()] = texts
	}
}
