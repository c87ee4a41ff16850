package main

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestPlansAfterIncidents(t *testing.T) {
	for batch, known := range map[string][]string{
		"batch-1": nil,
		"batch-2": {
			"26-vault-k8s-role.txt stake",      // found on its line, as wider access and not as permissions
			"40-configmap-dashboard.txt alarm", // a replacement
			"43-public-status-site.txt alarm",  // public on purpose, which no plan can show
		},
		"batch-3": nil,
		"batch-4": nil,
		"batch-5": {"51-narrow-role.txt alarm"},      // nothing shows that the wider role was unused
		"batch-6": {"58-hashed-configmap.txt alarm"}, // a replacement, new before old
	} {
		score, err := scorePlans(filepath.Join("../../plan/hazard/testdata", batch))
		if err != nil {
			t.Fatal(err)
		}
		if score.harmful != 40 || score.harmless != 20 || !slices.Equal(score.misses, known) {
			t.Errorf("%s: %s\ngot misses %q\nwant %q", batch, score, score.misses, known)
		}
	}
}
