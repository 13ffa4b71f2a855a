import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { whenAsked } from "../core/whenAsked";
import type { Pixel } from "../gui/box";
import type { InputKind } from "../gui/devices";
import { deviceOf } from "../gui/screen";
import { focusOf } from "../gui/TextBox";
import type { KeyName } from "../input/InputObject";
import { setKey, tiltStick } from "../input/keys";
import { MOUSE, moveFinger, moveMouse, pressPointer, releasePointer, turnWheel } from "../input/pointer";
import { hardwareOf, noteUse } from "../input/UserInputService";

/** Raw input. Each call returns at once, and the client gets the event at the start of its next frame. */
export class Hands {
	private queue = new Array<() => void>();
	private readonly deliverSoon: () => void;

	public constructor(private readonly context: Context) {
		this.deliverSoon = whenAsked(context, "input", () => {
			const events = this.queue;
			this.queue = [];
			for (const deliver of events) {
				deliver();
				context.scheduler.flush();
			}
		});
	}

	public pickUp(kind: InputKind): void {
		this.send(() => noteUse(this.context, kind));
	}

	public touchDown(at: Pixel, finger = 1): void {
		this.requireOnScreen(at);
		this.send(() => pressPointer(this.context, finger, at));
	}

	public touchMove(to: Pixel, finger = 1): void {
		this.send(() => moveFinger(this.context, finger, to));
	}

	public touchUp(finger = 1): void {
		this.send(() => releasePointer(this.context, finger));
	}

	public mouseMove(to: Pixel): void {
		this.requireOnScreen(to);
		this.send(() => moveMouse(this.context, to));
	}

	public mouseDown(): void {
		this.send(() => pressPointer(this.context, MOUSE, hardwareOf(this.context).mouse));
	}

	public mouseUp(): void {
		this.send(() => releasePointer(this.context, MOUSE));
	}

	/** One event a notch. Positive notches are away from the player. */
	public wheel(notches: number): void {
		for (const _ of $range(1, math.abs(notches))) this.send(() => turnWheel(this.context, math.sign(notches)));
	}

	/** A key or a gamepad button, by its Enum.KeyCode name. */
	public keyDown(key: KeyName): void {
		this.send(() => setKey(this.context, key, true), key);
	}

	public keyUp(key: KeyName): void {
		this.send(() => setKey(this.context, key, false), key);
	}

	/** Holds a stick at this tilt, with right and up positive, until it is told otherwise. */
	public stick(side: "left" | "right", x: number, y: number): void {
		const tilt = new Vector2(x, y).div(math.max(1, math.sqrt(x * x + y * y)));
		this.send(() => tiltStick(this.context, side === "left" ? "Thumbstick1" : "Thumbstick2", tilt));
	}

	public typeText(text: string): void {
		const box = focusOf(this.context).box ?? raise("no TextBox has the focus: tap one first");
		this.send(() => box.set("Text", box.get<string>("Text") + text));
	}

	private requireOnScreen({ x, y }: Pixel): void {
		const { width, height } = deviceOf(this.context);
		if (!(x >= 0 && x <= width && y >= 0 && y <= height))
			raise(`(${x}, ${y}) is off the ${width}x${height} screen`);
	}

	private send(deliver: () => void, key?: KeyName): void {
		if (key !== undefined && !pcall(() => Enum.KeyCode[key])[0]) raise(`there is no key called "${key}"`);
		this.queue.push(deliver);
		this.deliverSoon();
	}
}
