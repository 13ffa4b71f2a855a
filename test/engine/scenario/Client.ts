import { ownHumanoid, turnCamera } from "../characters/ownCharacter";
import type { Box, Pixel } from "../gui/box";
import { sendChat, systemMessagesOf } from "../gui/chat";
import type { DeviceName, InputKind } from "../gui/devices";
import { boxOf, type Drawn } from "../gui/drawn";
import { selectedOn } from "../gui/GuiService";
import type { KeyName } from "../input/InputObject";
import { hardwareOf } from "../input/UserInputService";
import type { Node } from "../instances/Node";
import { type Effect, effectsOf } from "../media/effects";
import { flawsOn } from "../pictures/flaws";
import { type PictureOptions, takePicture } from "../pictures/picture";
import { type Pinch, pinch, pressAlong } from "../player/gestures";
import { Hands } from "../player/Hands";
import { passFrames, waitOut } from "../player/patience";
import { approach, labelOf, trigger } from "../player/prompting";
import { matching, mentions, type Target, textsOn } from "../player/reading";
import { tap } from "../player/tapping";
import { positionOf, walkTo } from "../player/walking";
import { promptsOf } from "../prompts/showing";
import { project } from "../space/projection";
import { Guest } from "./Guest";

export interface ScreenOptions {
	/** Default "laptop". */
	readonly device?: DeviceName;
	/** What the player holds at first, if not what the device comes with. */
	readonly input?: InputKind;
	readonly reducedMotion?: boolean;
	readonly textSize?: Enum.PreferredTextSize["Name"];
}

const PRESS_SECONDS = 0.05;
/** One for the input to arrive, and two for React to draw the answer. */
const SETTLE_FRAMES = 3;

/**
 * A player at their device. Each action runs the world for as long as it takes.
 * Pixels count from the screen's top left corner, as in a picture.
 */
export class Client extends Guest {
	public readonly hands = new Hands(this.context);

	public frames(count: number): void {
		passFrames(this.context, count);
	}

	/** Waits for the last input to show its effect on this client. The server's answer takes longer. */
	public settle(): void {
		this.frames(SETTLE_FRAMES);
	}

	public input(): InputKind {
		return hardwareOf(this.context).kind;
	}

	/** Picks up other controls, which the actions below then use. */
	public use(kind: InputKind): void {
		this.hands.pickUp(kind);
		this.settle();
	}

	/** Presses a button: its centre by finger or mouse, or A after steering there with the D-pad. */
	public tap(button: Target, within?: Target): void {
		tap(this, button, () => this.scope(within));
	}

	public tapAt(pixel: Pixel): void {
		this.drag([pixel], PRESS_SECONDS);
	}

	public drag(path: readonly Pixel[], seconds = 0.5): void {
		this.hold(path, seconds);
		this.release();
	}

	/** A drag that does not let go. */
	public hold(path: readonly Pixel[], seconds = 0.5): void {
		pressAlong(this, path, seconds);
	}

	public release(): void {
		if (this.input() === "touch") this.hands.touchUp();
		else this.hands.mouseUp();
		this.settle();
	}

	public pinch(centre: Pixel, how: Pinch): void {
		pinch(this, centre, how);
	}

	public wheel(notches: number): void {
		this.hands.wheel(notches);
		this.settle();
	}

	/** Presses keys or gamepad buttons together: `press("LeftControl", "Z")`. */
	public press(...keys: KeyName[]): void {
		for (const key of keys) this.hands.keyDown(key);
		this.frames(1);
		this.world.wait(PRESS_SECONDS);
		for (const key of keys) this.hands.keyUp(key);
		this.settle();
	}

	/** Holds a stick for a time, then lets it go. Right and up are positive. */
	public tilt(side: "left" | "right", x: number, y: number, seconds: number): void {
		this.hands.stick(side, x, y);
		this.world.wait(seconds);
		this.hands.stick(side, 0, 0);
		this.settle();
	}

	/** Types into the TextBox that has the focus. */
	public write(text: string): void {
		this.hands.typeText(text);
		this.settle();
	}

	/** Sends a line in the chat, and gives the system messages that come in the next `seconds`. */
	public chat(line: string, seconds = 1): string[] {
		const messages = systemMessagesOf(this.context);
		messages.clear();
		sendChat(this.link, line);
		this.world.wait(seconds);
		return [...messages];
	}

	public position(): Vector3 {
		return positionOf(this);
	}

	/** Walks round obstacles to within `reach` studs of a point, or fails if there is no way. */
	public walkTo(point: Vector3, reach = 1): void {
		walkTo(this, point, reach);
	}

	public face(point: Vector3): void {
		turnCamera(this.context, point.sub(this.position()));
		this.settle();
	}

	/** Walks until a prompt shows: the nearest that has this Name, or these words in its text. */
	public approach(prompt: string): void {
		approach(this, prompt);
	}

	/** Approaches a prompt, then taps it or presses its key. */
	public trigger(prompt: string): void {
		trigger(this, prompt);
	}

	/** The prompts that are showing, the nearest first. */
	public prompts(): string[] {
		return promptsOf(this.context).shown.map(labelOf);
	}

	/** Reset Character, from Roblox's menu. */
	public reset(): void {
		this.position();
		ownHumanoid(this.context)!.set("Health", 0);
		this.settle();
	}

	public texts(within?: Target): string[] {
		return textsOn(this.context, this.scope(within));
	}

	/** Whether these words are on the screen, in any case. */
	public sees(words: string): boolean {
		return this.texts().some((text) => mentions(text, words));
	}

	public waitForText(words: string, seconds?: number): void {
		waitOut(this.context, () => (this.sees(words) ? undefined : `did not see "${words}"`), seconds);
	}

	/** A visible GuiObject, by its Name or its text. */
	public findGui<T extends GuiObject = GuiObject>(target: Target, within?: Target): T | undefined {
		return matching(this.context, target, this.scope(within), false).shift()?.node.as<T>();
	}

	/** Like `findGui`, but waits for it. */
	public gui<T extends GuiObject = GuiObject>(target: Target, within?: Target): T {
		return this.waitForDrawn(target, within).node.as<T>();
	}

	public boxOf(target: Target, within?: Target): Box {
		return boxOf(this.waitForDrawn(target, within));
	}

	/** Where a point in the world is on the screen. */
	public pixelOf(point: Vector3): Pixel {
		return project(this.context, point);
	}

	/** What the gamepad has selected. */
	public selected(): GuiObject | undefined {
		return selectedOn(this.context)?.as<GuiObject>();
	}

	/** The latest sounds, haptics or particle bursts, the oldest first. */
	public played(kind: Effect["kind"], since = 0): Effect[] {
		return effectsOf(this.context).filter((effect) => effect.kind === kind && effect.time >= since);
	}

	/** What is hard to read or to press on the screen as it is now. */
	public flaws(): string[] {
		return flawsOn(this.context);
	}

	/** Becomes build/shots/<name>.png when `npm run drive` or `npm run shots` ends. */
	public picture(name: string, options?: PictureOptions): void {
		takePicture(this.context, name, options);
	}

	private scope(within: Target | undefined): Node | undefined {
		return within === undefined ? undefined : this.waitForDrawn(within).node;
	}

	private waitForDrawn(target: Target, within?: Target): Drawn {
		const find = () => matching(this.context, target, this.scope(within), false).shift();
		waitOut(this.context, () => (find() ? undefined : `did not see "${target}"`));
		return find()!;
	}
}
