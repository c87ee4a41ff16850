// Command bench drives the real binary over loopback, and prints each figure
// beside its baseline from the same run. docs/dev/performance.md explains them.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/planschool/planschool/lessons"
)

type options struct {
	Only     []string      `enum:"start,weight,page,answers,postgres,cell,cohort,growth" help:"Run only these parts: ${enum}."`
	Time     time.Duration `default:"3s" help:"How long each rate is measured for. The cohort runs ten times as long."`
	Learners int           `default:"4000" help:"The size of the cohort. The class whose attempts grow is an eighth of it."`
	Runs     int           `default:"5" help:"How many times the cohort is run. The worst is judged."`
	Postgres string        `env:"PLANSCHOOL_TEST_POSTGRES" placeholder:"URL" help:"A PostgreSQL server on which to make, and drop, two databases."`
	Binary   string        `type:"existingfile" help:"The planschool to measure. By default it is built."`
	Profiles string        `type:"existingdir" help:"A folder in which to save the server's CPU profiles."`

	Baseline string `hidden:"" help:"Serve the bare handlers on this database."`
}

// bench is one run.
type bench struct {
	options
	dir     string
	course  *lessons.Course
	missed  bool
	servers []*server // those of the part that is running
}

func main() {
	var b bench
	parser := kong.Parse(&b.options, kong.Description("Measure planschool against its speed targets."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.Baseline != "" {
		parser.FatalIfErrorf(serveBaseline(ctx, b.Baseline))
		return
	}
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute+time.Duration(100+20*b.Runs)*b.Time)
	defer cancel()
	parser.FatalIfErrorf(b.run(ctx))
	if b.missed {
		parser.Fatalf("a target was missed")
	}
}

func (b *bench) run(ctx context.Context) (err error) {
	if b.dir, err = os.MkdirTemp("", "planschool-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.dir)
	if b.course, err = lessons.Builtin(); err != nil {
		return err
	}
	if b.Binary == "" {
		if b.Binary, err = b.build(ctx, "github.com/planschool/planschool/cmd/planschool"); err != nil {
			return err
		}
	}
	fmt.Printf("%s/%s, %d processors, shared by the server and its clients\n", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0))
	for _, part := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"start", b.start}, {"weight", b.weight}, {"page", b.page}, {"answers", b.answers}, {"postgres", b.postgres},
		{"cell", b.cell}, {"cohort", b.cohort}, {"growth", b.growth},
	} {
		if len(b.Only) == 0 || slices.Contains(b.Only, part.name) {
			fmt.Printf("\n%s\n", part.name)
			if err := b.runPart(ctx, part.run); err != nil {
				return fmt.Errorf("%s: %w", part.name, err)
			}
		}
	}
	return nil
}

// runPart ends the servers and connections that a part has opened.
func (b *bench) runPart(ctx context.Context, part func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	err := part(ctx)
	for _, s := range b.servers {
		s.stop()
	}
	b.servers = nil
	return err
}

func (b *bench) build(ctx context.Context, source string) (string, error) {
	program := filepath.Join(b.dir, filepath.Base(source)+".exe")
	command := exec.CommandContext(ctx, "go", "build", "-o", program, source)
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", source, err, output)
	}
	return program, nil
}

// note prints a figure that has no target.
func note(what, format string, args ...any) { row("", what, format, args...) }

// judge prints a figure, and whether it meets its target.
func (b *bench) judge(met bool, what, format string, args ...any) {
	b.missed = b.missed || !met
	row(map[bool]string{true: "met", false: "MISSED"}[met], what, format, args...)
}

func row(result, what, format string, args ...any) {
	fmt.Printf("  %-6s  %-36s  %s\n", result, what, fmt.Sprintf(format, args...))
}

func percentile(times []time.Duration, percent int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[(len(times)-1)*percent/100].Round(10 * time.Microsecond)
}
