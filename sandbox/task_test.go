package sandbox

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

var testTask = NewTask("test", func(inputs [][]byte, out io.Writer) error {
	var kept [][]byte
	switch string(inputs[0]) {
	case "refuse":
		return errors.New("not that")
	case "hoard":
		for {
			kept = append(kept, make([]byte, 1<<20))
			runtime.KeepAlive(kept)
		}
	case "endless":
		for {
			_, _ = out.Write(make([]byte, 1<<10))
		}
	case "read":
		_, err := os.ReadFile(os.Args[0])
		return err
	}
	_, err := out.Write(inputs[1])
	return err
})

type writerFunc func()

func (f writerFunc) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func TestATaskGivesItsOutputOrWhyNot(t *testing.T) {
	long := strings.Repeat("x", 1<<20)
	for order, want := range map[string]error{"echo": nil, "refuse": Refusal("not that"), "hoard": ErrTaskMemory} {
		var out strings.Builder
		err := testTask.Run(t.Context(), 32<<20, [][]byte{[]byte(order), []byte(long)}, &out)
		if !errors.Is(err, want) || (out.String() == long) != (want == nil) {
			t.Errorf("%s wrote %d bytes and gave %v, want %v", order, out.Len(), err, want)
		}
	}
	if err := testTask.Run(t.Context(), 32<<20, [][]byte{[]byte("read")}, io.Discard); runtime.GOOS == "linux" && err == nil {
		t.Error("the task read a file")
	}
}

func TestATaskEndsWhenItIsNotWanted(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	if err := testTask.Run(ctx, 32<<20, [][]byte{[]byte("endless")}, writerFunc(leave)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
