package facts

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/planschool/planschool/plan/hazard"
)

func TestEveryKindIsListedInClaimsThatCanBeMade(t *testing.T) {
	phrasings, err := os.ReadFile("../statements/phrasings.yaml")
	if err != nil {
		t.Fatal(err)
	}
	named := slices.Concat(table().Grave, table().Closed, table().Telling, table().Particular)
	for _, id := range hazard.Kinds() {
		k, listed := table().Kinds[id]
		if !listed || k.Harm == nil && id != hazard.Described {
			t.Errorf("kinds.yaml does not say what states %s", id)
		}
		named = slices.Concat(named, k.Harm, k.Enough, k.Follows, k.Never, k.Cures)
	}
	for _, claim := range named {
		if claim.Direction() == "" || !strings.Contains(string(phrasings), string(claim)) {
			t.Errorf("no phrasing says %q", claim)
		}
	}
}
