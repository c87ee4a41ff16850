//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/planschool/planschool/internal/need"
)

// BenchmarkSummarise runs the real binary on 5,000 resources, against jq
// counting their actions and against itself on ten times as many. It reports
// ratios of the best of several turns, so -benchtime 1x is enough.
func BenchmarkSummarise(b *testing.B) {
	need.Program(b, "jq")
	binary := buildBinary(b)
	const countActions = `[.resource_changes[].change.actions | join(",")] | group_by(.) | map({(.[0]): length}) | add`
	plan, tenfold := writeLargePlan(b, 5_000), writeLargePlan(b, 50_000)
	var jq, ours, oursTenfold cost
	for b.Loop() {
		for range 5 {
			jq.measure(b, "jq", countActions, plan)
			ours.measure(b, binary, "summarise", "--json", plan)
			oursTenfold.measure(b, binary, "summarise", "--json", tenfold)
		}
	}
	b.Logf("jq: %v; 5,000 resources: %v; 50,000: %v", jq, ours, oursTenfold)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(jq.wall.Seconds()/ours.wall.Seconds(), "x-faster-than-jq")
	b.ReportMetric(jq.cpu.Seconds()/ours.cpu.Seconds(), "x-less-cpu-than-jq")
	b.ReportMetric(oursTenfold.wall.Seconds()/ours.wall.Seconds(), "x-time-at-tenfold")
	b.ReportMetric(float64(oursTenfold.peak)/float64(ours.peak), "x-memory-at-tenfold")
}

func buildBinary(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "planschool")
	if out, err := exec.Command("go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// cost is the least that a command has taken.
type cost struct {
	wall, cpu time.Duration
	peak      int64 // in the system's own unit
}

func (c cost) String() string {
	return fmt.Sprintf("%v, %v of CPU", c.wall.Round(time.Millisecond), c.cpu.Round(time.Millisecond))
}

func (c *cost) measure(b *testing.B, program string, args ...string) {
	cmd, start := exec.Command(program, args...), time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s: %v", program, err)
	}
	state := cmd.ProcessState
	took := cost{time.Since(start), state.UserTime() + state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss}
	if c.wall > 0 {
		took = cost{min(c.wall, took.wall), min(c.cpu, took.cpu), min(c.peak, took.peak)}
	}
	*c = took
}

// writeLargePlan repeats the changes of the six pull requests under new module
// names, with the planned values and prior state that a real plan carries. It
// streams, since a child's peak memory starts from its parent's.
func writeLargePlan(b *testing.B, resources int) string {
	samples := sampleChanges(b)
	file, err := os.Create(filepath.Join(b.TempDir(), "plan.json"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	w := bufio.NewWriter(file)
	list := func(opening string, fields func(sampleChange) string) {
		fmt.Fprint(w, opening)
		for i := range resources {
			if i > 0 {
				fmt.Fprint(w, ",")
			}
			s := samples[i%len(samples)]
			fmt.Fprintf(w, `{"address":%q,"mode":"managed","type":%q,"name":%q,%s}`, fmt.Sprintf("module.m%d.%s", i, s.Address), s.Type, s.Name, fields(s))
		}
	}
	list(`{"format_version":"1.2","planned_values":{"root_module":{"resources":[`, func(s sampleChange) string { return `"values":` + string(s.After) })
	list(`]}},"resource_changes":[`, func(s sampleChange) string { return `"change":` + string(s.Change) })
	list(`],"prior_state":{"values":{"root_module":{"resources":[`, func(s sampleChange) string { return `"values":` + string(s.Before) })
	fmt.Fprint(w, "]}}}}")
	if err := w.Flush(); err != nil {
		b.Fatal(err)
	}
	if info, err := file.Stat(); err == nil {
		b.Logf("%d resources make %d MiB", resources, info.Size()>>20)
	}
	return file.Name()
}

type sampleChange struct {
	Address, Type, Name string
	Change              json.RawMessage
	Actions             []string
	Before, After       json.RawMessage
}

// sampleChanges leaves out unchanged resources, which are the cheapest to read.
func sampleChanges(b *testing.B) (samples []sampleChange) {
	names, _ := filepath.Glob("../../datasets/plans/terraform/plan-pr-10*/plan.json")
	for _, name := range names {
		var doc struct {
			Changes []sampleChange `json:"resource_changes"`
		}
		data, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		var compact bytes.Buffer
		if err := errors.Join(json.Compact(&compact, data), json.Unmarshal(compact.Bytes(), &doc)); err != nil {
			b.Fatal(err)
		}
		for _, s := range doc.Changes {
			if err := json.Unmarshal(s.Change, &s); err != nil {
				b.Fatal(err)
			}
			if s.Actions[0] != "no-op" {
				samples = append(samples, s)
			}
		}
	}
	if len(samples) == 0 {
		b.Fatal("found no recorded pull requests")
	}
	return samples
}
