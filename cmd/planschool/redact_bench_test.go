//go:build unix

package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkRedact runs the real binary's redact against its summarise, on plans of several shapes.
// It reports ratios of the best of several turns, so -benchtime 1x is enough.
func BenchmarkRedact(b *testing.B) {
	binary := buildBinary(b)
	const (
		opening = `{"format_version":"1.2","resource_changes":[`
		group   = opening + `{"address":"aws_security_group.all","change":{"actions":["create"],"after":{"ingress":[`
		rule    = `{"cidr_blocks":["10.0.0.0/24"],"description":"rule NUMBER","from_port":NUMBER,"ipv6_cidr_blocks":[],` +
			`"protocol":"tcp","security_groups":[],"self":false,"to_port":NUMBER}`
		password = `"password":"Planted-NUMBER-Zq","user":"app"`
	)
	entry := func(action, before, after string) string {
		return fmt.Sprintf(`{"address":"aws_db_instance.db[NUMBER]","change":{"actions":[%q],"before":%s,"after":%s}}`, action, before, after)
	}
	var changes, unchanged []string
	for _, s := range sampleChanges(b) {
		changes = append(changes, fmt.Sprintf(`{"address":%q,"change":%s}`, "module.mNUMBER."+s.Address, s.Change))
		unchanged = append(unchanged, entry("no-op", string(s.After), string(s.After)))
	}
	for _, shape := range []struct{ name, file string }{
		{"whole", writeLargePlan(b, 5_000)},
		{"changes", writeRepeats(b, opening, ",", "]}", 5_000, changes...)},
		{"secrets", writeRepeats(b, opening, ",", "]}", 5_000, append(changes, entry("create", "null", "{"+password+"}"))...)},
		{"unchanged", writeRepeats(b, opening, ",", "]}", 5_000, unchanged...)},
		{"rules", writeRepeats(b, group, ",", "]}}}]}", 50_000, rule)},
		{"zeros", writeRepeats(b, opening+`{"address":"a_b.c","change":{"actions":["create"],"after":{"list":[`, ",", "]}}}]}", 120_000, "0")},
		{"text", writeRepeats(b, "Terraform will perform the following actions:\n\n", "\n", "", 5_000, sampleBlocks(b)...)},
	} {
		b.Run(shape.name, func(b *testing.B) {
			var summarise, redact cost
			for b.Loop() {
				for range 3 {
					summarise.measure(b, binary, "summarise", "--json", shape.file)
					redact.measure(b, binary, "redact", shape.file)
				}
			}
			b.Logf("summarise: %v; redact: %v", summarise, redact)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(redact.wall.Seconds()/summarise.wall.Seconds(), "x-time")
			b.ReportMetric(redact.cpu.Seconds()/summarise.cpu.Seconds(), "x-cpu")
			b.ReportMetric(float64(redact.peak)/float64(summarise.peak), "x-memory")
		})
	}
}

// writeRepeats writes a file of items, taken in turn, each with its place for NUMBER.
func writeRepeats(b *testing.B, opening, between, closing string, count int, items ...string) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "plan"))
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	w := bufio.NewWriter(file)
	for i, before := 0, opening; i < count; i, before = i+1, between {
		fmt.Fprint(w, before, strings.ReplaceAll(items[i%len(items)], "NUMBER", fmt.Sprint(i)))
	}
	fmt.Fprint(w, closing)
	if err := w.Flush(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// sampleBlocks gives the pull requests' resources as text, and one with a secret.
func sampleBlocks(b *testing.B) []string {
	blocks := []string{"  # aws_db_instance.db[NUMBER] will be created\n  + resource \"aws_db_instance\" \"db\" {\n      + password = \"Planted-NUMBER-Zq\"\n    }\n"}
	names, _ := filepath.Glob("../../datasets/plans/terraform/plan-pr-10*/plan.txt")
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		for _, rest := range strings.Split(string(text), "\n\n  # ")[1:] {
			if block, _, closed := strings.Cut(rest, "\n    }\n"); closed || strings.HasSuffix(block, "\n    }") {
				blocks = append(blocks, "  # module.mNUMBER."+strings.TrimSuffix(block, "\n    }")+"\n    }\n")
			}
		}
	}
	return blocks
}
