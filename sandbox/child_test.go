package sandbox

import (
	"encoding/binary"
	"io"
	"strings"
	"testing"

	"github.com/planschool/planschool/sandbox/internal/wire"
)

// However a server dies, the system closes its end of the pipe.
func TestAChildEndsWithItsServer(t *testing.T) {
	for _, running := range []bool{false, true} {
		c, err := startChild()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(c.discard)
		if running {
			if err := wire.WriteFields(c.stdin, [][]byte{[]byte(Starlark), []byte(endlessLoop), nil, binary.BigEndian.AppendUint64(nil, maxHeap)}); err != nil {
				t.Fatal(err)
			}
		}
		if err := c.stdin.(io.Closer).Close(); err != nil {
			t.Fatal(err)
		}
		said, err := io.ReadAll(c.stdout) // ends when the child does
		if err != nil || strings.Contains(string(said), wire.ErrTime.Message) {
			t.Errorf("running %v: the child ran on until its cap, and said %q (%v)", running, said, err)
		}
	}
}

func TestAChildGetsNoneOfTheServersEnvironment(t *testing.T) {
	t.Setenv("PLANSCHOOL_DB", "secret")
	c, err := startChild()
	if err != nil {
		t.Fatal(err)
	}
	defer c.discard()
	if environment := strings.Join(c.cmd.Environ(), " "); strings.Contains(environment, "secret") {
		t.Errorf("the child got %s", environment)
	}
}
