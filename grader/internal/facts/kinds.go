package facts

import (
	_ "embed"
	"slices"
	"sync"

	"github.com/planschool/planschool/datasets/contentfile"
	"github.com/planschool/planschool/grader/internal/statements"
	"github.com/planschool/planschool/plan/hazard"
)

//go:embed kinds.yaml
var kindsFile []byte

// kind is what may be said of one kind of hazard. kinds.yaml explains each key.
type kind struct {
	Harm    claims `yaml:"harm"`
	Follows claims `yaml:"follows"`
	Enough  claims `yaml:"enough"`
	Never   claims `yaml:"never"`
	Cures   claims `yaml:"cures"`
	Words   string `yaml:"words"`
}

func (k kind) accountsFor() claims { return slices.Concat(k.Harm, k.Follows) }

// lends is what another hazard may borrow from this kind.
func (k kind) lends() claims { return k.accountsFor().without(table().Softening...) }

type kindsTable struct {
	Kinds            map[hazard.Kind]kind `yaml:"kinds"`
	Grave            claims               `yaml:"grave"`
	Telling          claims               `yaml:"telling"`
	Particular       claims               `yaml:"particular"`
	Softening        claims               `yaml:"softening"`
	Closed           claims               `yaml:"closed"`
	Listed           []string             `yaml:"listed"`
	AlsoCalled       map[string][]string  `yaml:"also-called"`
	StockMisreadings []string             `yaml:"stock-misreadings"`
}

var table = sync.OnceValue(func() (t kindsTable) {
	if err := contentfile.Decode(kindsFile, &t); err != nil {
		panic(err) // the file is built in, and a test reads it
	}
	return t
})

// isAHarm reports a claim that states some kind of hazard.
func isAHarm(c statements.Claim) bool {
	for _, k := range table().Kinds {
		if k.Harm.has(c) {
			return true
		}
	}
	return false
}
