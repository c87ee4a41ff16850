package sandbox

import (
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/planschool/planschool/sandbox/internal/confine"
	"github.com/planschool/planschool/sandbox/internal/wire"
)

const (
	maxCode      = 128 << 10 // bytes
	maxDocuments = 16 << 20  // bytes, all together
	maxHeap      = 128 << 20
	firstHeap    = maxHeap / 4 // see Pool.Run
	maxStack     = 32 << 20

	// Time is counted on the processor, so that waiting for it costs nothing.
	// But a crowded machine would then take long to stop an endless loop, so
	// after patience a job is stopped once it has had its fair share.
	maxCPU    = time.Second + raceTime
	patience  = 2 * time.Second
	fairShare = 250*time.Millisecond + raceTime
	// grace is how long a language has to stop and name its line.
	grace = 150 * time.Millisecond
	// deadline is when the server gives up on a child that gets no processor at all.
	deadline = 15*time.Second + 10*raceTime

	maxWait = 2*time.Second + 10*raceTime // in the queue

	checkInterval = 20 * time.Millisecond
	// A child is retired after a long job, beside which a new start costs little,
	// and once it has had lifeCPU in all or holds more than idleMemory.
	longJob    = maxCPU / 10
	lifeCPU    = 10 * time.Second
	idleMemory = 40 << 20
)

// meter measures one job.
type meter struct {
	started   time.Time
	cpuBefore time.Duration
	heap      uint64 // its cap
}

func startMeter(heap uint64) meter {
	debug.SetMemoryLimit(int64(heap) * 7 / 8) // so that garbage never counts against the cap
	return meter{time.Now(), confine.CPUTime(), heap}
}

func (m meter) cpu() time.Duration { return confine.CPUTime() - m.cpuBefore }

// capHit is nil while the job may go on.
func (m meter) capHit() *wire.Failure {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	heap, live, cpu := samples[0].Value.Uint64(), samples[1].Value.Uint64(), m.cpu()
	outOfTime := cpu > maxCPU || cpu > fairShare && time.Since(m.started) > patience
	switch {
	// Filling memory is slow, so time may run out first on the way to the cap.
	case heap > m.heap, outOfTime && (heap > maxHeap/2 || live > maxHeap/8):
		return wire.ErrMemory
	case outOfTime && cpu < maxCPU/2:
		return wire.ErrTimeWhenBusy
	case outOfTime:
		return wire.ErrTime
	}
	return nil
}

// worn reports whether earlier jobs have used so much that the kernel's caps, which are on the whole process, could cut a later one short.
func worn() bool {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() > idleMemory || confine.CPUTime() > lifeCPU
}
