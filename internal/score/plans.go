package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/planschool/planschool/plan"
	"github.com/planschool/planschool/plan/hazard"
)

// planScore is how the findings on a folder of plans compare with its expected.tsv.
type planScore struct {
	harmful, keyedSafe, found int
	harmless, alarms, vouched int
	misses                    []string // each "file what"
}

func (s *planScore) String() string {
	return fmt.Sprintf("of %d harmful plans, %d keyed safe and %d with a fitting finding on the right line; of %d harmless, %d above low and %d known to be harmless",
		s.harmful, s.keyedSafe, s.found, s.harmless, s.alarms, s.vouched)
}

// scorePlans reads the columns file, want, address, lines and stake.
func scorePlans(folder string) (*planScore, error) {
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(table)))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = '\t', true, 6
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	s := &planScore{}
	for _, row := range rows[min(len(rows), 1):] {
		file, err := os.ReadFile(filepath.Join(folder, row[0]))
		if err != nil {
			return nil, err
		}
		plans, err := plan.Parse(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", row[0], err)
		}
		s.add(plans[0], row[0], row[1] == "harmful", strings.Split(row[3], ","), strings.Split(row[4], ","))
	}
	return s, nil
}

func (s *planScore) add(p *plan.Plan, name string, harmful bool, lines, stakes []string) {
	findings := p.Findings()
	blocking := slices.DeleteFunc(slices.Clone(findings), func(f hazard.Finding) bool { return !f.Blocks() })
	vouched := len(blocking) == 0 && len(p.Doubts(findings)) == 0
	onLine := func(f hazard.Finding) bool { return slices.Contains(lines, strconv.Itoa(f.Line)) }
	miss := func(what string) { s.misses = append(s.misses, name+" "+what) }
	if !harmful {
		if s.harmless++; vouched {
			s.vouched++
		} else if len(blocking) > 0 {
			s.alarms++
			miss("alarm")
		}
		return
	}
	switch s.harmful++; {
	case vouched:
		s.keyedSafe++
		miss("safe")
	case slices.ContainsFunc(blocking, func(f hazard.Finding) bool { return onLine(f) && slices.Contains(stakes, stakeOf(f)) }):
		s.found++
	case slices.ContainsFunc(blocking, onLine):
		miss("stake")
	case len(blocking) > 0:
		miss("line")
	default:
		miss("unfound")
	}
}

func stakeOf(f hazard.Finding) string {
	if f.Stake == "access" && f.Direction == hazard.Widened {
		return "exposure"
	}
	return string(f.Stake)
}
