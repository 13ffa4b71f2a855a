import { BenchControls } from "shared/Config/Bench";
import { type Binding, BINDINGS, CTRL_KEYS } from "./bindings";
import type { Emit, KeyName } from "./types";

/** Turns keys and gamepad buttons into commands, and repeats the one that is held. */
export class Keys {
	private readonly down = new Set<KeyName>();
	private held?: Binding;
	private repeatInSec = 0;

	constructor(private readonly emit: Emit) {}

	press(key: KeyName): void {
		this.down.add(key);
		const binding = BINDINGS.find((candidate) => candidate.key === key);
		if (!binding || (binding.needsCtrl && !CTRL_KEYS.some((ctrl) => this.down.has(ctrl)))) return;
		this.held = binding.repeats ? binding : undefined;
		this.repeatInSec = BenchControls.repeatDelaySec;
		this.emit({ kind: "command", command: binding.command });
	}

	release(key: KeyName): void {
		this.down.delete(key);
		if (this.held?.key === key) this.held = undefined;
	}

	tick(deltaSec: number): void {
		if (!this.held) return;
		this.repeatInSec -= deltaSec;
		if (this.repeatInSec > 0) return;
		this.repeatInSec = BenchControls.repeatSec;
		this.emit({ kind: "command", command: this.held.command });
	}
}
