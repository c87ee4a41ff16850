package sandbox

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"time"

	"github.com/planschool/planschool/sandbox/internal/confine"
	"github.com/planschool/planschool/sandbox/internal/wire"
)

// Task is code of our own, for input whose cost cannot be told from its size. Each run has a
// confined process to itself, so it keeps to its memory and ends the moment that it is not wanted.
type Task struct{ name string }

// TaskFunc is a task's work. Its error reaches the caller as a Refusal.
type TaskFunc func(inputs [][]byte, out io.Writer) error

// Refusal is the text of a task's own error.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// What Run gives for a task that hit a cap.
var (
	ErrTaskMemory = errors.New("sandbox: the task ran out of memory")
	ErrTaskTime   = errors.New("sandbox: the task ran out of time")
)

const (
	maxTaskCPU = 20*time.Second + 300*raceTime

	// The statuses with which a task's process exits.
	exitRefused = 10
	exitMemory  = 11
	exitTime    = 12
)

var tasks = map[string]TaskFunc{}

// NewTask must set a package's variable, so that a child knows the task by the time that it calls Main.
func NewTask(name string, work TaskFunc) Task {
	tasks[name] = work
	return Task{name}
}

// Run runs the task in at most this many bytes of memory. With an error, what it has written is not whole.
func (t Task) Run(ctx context.Context, memory int64, inputs [][]byte, out io.Writer) error {
	c, err := startChild(t.name, strconv.FormatInt(memory*raceMemory, 10))
	if err != nil {
		return fmt.Errorf("sandbox: starting a child: %w", err)
	}
	defer c.discard()
	defer context.AfterFunc(ctx, c.kill)()
	_ = wire.WriteFields(c.stdin, inputs) // a child that cannot be written to has ended, and its status says why
	if _, err := io.Copy(out, c.stdout); err != nil {
		return err
	}
	err = c.cmd.Wait()
	switch status := c.cmd.ProcessState.ExitCode(); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case status == exitRefused:
		return Refusal(c.stderr)
	case status == exitTime:
		return ErrTaskTime
	case status == exitMemory, c.ranOutOfMemory():
		return ErrTaskMemory
	}
	return fmt.Errorf("sandbox: %s ended early: %w", t.name, err) // what it said may quote its input
}

// serveTask is a task's process. It gives the status to exit with.
func serveTask(name, memory string) int {
	limit, err := strconv.ParseInt(memory, 10, 64)
	if err != nil || tasks[name] == nil || enter(limit, maxTaskCPU) != nil {
		return 1
	}
	debug.SetMemoryLimit(limit * 2 / 3) // the rest is for a slice that grows
	runtime.GOMAXPROCS(2)               // so that the watch goes on while a large slice is copied
	inputs, err := wire.ReadFields(os.Stdin)
	if err != nil {
		return 1
	}
	go exitWithServer()
	go watchTask(uint64(limit))
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	if err := tasks[name](inputs, out); err != nil {
		fmt.Fprint(os.Stderr, err)
		return exitRefused
	}
	if out.Flush() != nil {
		return 1
	}
	return 0
}

func watchTask(limit uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(checkInterval / 4) {
		if metrics.Read(samples); samples[0].Value.Uint64()-samples[1].Value.Uint64() > limit {
			os.Exit(exitMemory)
		} else if confine.CPUTime() > maxTaskCPU {
			os.Exit(exitTime)
		}
	}
}
