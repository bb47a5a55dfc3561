"""Records each language's default run: `python -m data.build.recordings`."""

from threadpoolctl import threadpool_limits

from morphviz.corpus import BUNDLED, load_corpus
from morphviz.runs.recording import run_here, write_recording
from morphviz.runs.syllable import recording_path, syllable_spec


def main() -> None:
    for path, corpus in {recording_path(corpus): corpus for corpus in map(load_corpus, BUNDLED)}.items():
        spec = syllable_spec(corpus)
        with threadpool_limits(1):
            snapshots = run_here(spec)
        write_recording(path, spec, snapshots)
        print(f"{path.parent.name}: {len(snapshots)} moments, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
