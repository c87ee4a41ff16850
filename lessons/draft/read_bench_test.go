//go:build unix

package draft

import (
	"fmt"
	"syscall"
	"testing"
	"time"
)

// BenchmarkDraft reports how much more processor time 60 files of 97 KB take than 6. It takes
// turns at one large upload and ten small ones, so that both meet the same noise. -benchtime 1x is enough.
func BenchmarkDraft(b *testing.B) {
	round := 1 // so that no upload finds another's files in a cache
	for _, secrets := range []bool{false, true} {
		b.Run(fmt.Sprint("secrets=", secrets), func(b *testing.B) {
			reading, whole := map[int]time.Duration{}, map[int]time.Duration{}
			draft := func(count int) {
				round++
				files := upload(round, count, 56, secrets)
				start := processorTime(b)
				batch := read(b, files)
				reading[count] += processorTime(b) - start
				if _, err := New(b.Context(), "ours", "Ours", batch.Plans); err != nil || len(batch.Plans) != count {
					b.Fatalf("got %d plans and error %v", len(batch.Plans), err)
				}
				whole[count] += processorTime(b) - start
			}
			draft(2) // it pays for loading the rules
			turns := 0
			for b.Loop() {
				for range 4 {
					for range 10 {
						draft(6)
					}
					draft(60)
					turns++
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(whole[60].Seconds()/float64(turns), "cpu-s-for-60")
			b.ReportMetric(10*reading[60].Seconds()/reading[6].Seconds(), "x-reading-at-tenfold")
			b.ReportMetric(10*whole[60].Seconds()/whole[6].Seconds(), "x-time-at-tenfold")
		})
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
