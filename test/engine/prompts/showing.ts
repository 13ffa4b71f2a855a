import { ownRoot, viewListenersOf } from "../characters/ownCharacter";
import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { whenAsked } from "../core/whenAsked";
import { type Box, contains, type Pixel } from "../gui/box";
import type { InputKind } from "../gui/devices";
import { sortedBy } from "../gui/tree";
import type { KeyName } from "../input/InputObject";
import { hardwareOf } from "../input/UserInputService";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { frameOf } from "../space/frameOf";
import { isInWorkspace, watchMoves } from "../space/moves";
import { queryablesOf } from "../space/PartIndex";
import { cameraOf, project } from "../space/projection";
import { endHold, statusOf } from "./holding";

const INPUT_TYPES = { touch: "Touch", mouse: "Keyboard", gamepad: "Gamepad" } as const;
/** About the size of Roblox's own prompt. */
const DEFAULT_SIZE = { width: 200, height: 72 };

interface Prompts {
	/** Those in Workspace, in order of arrival. */
	readonly all: Node[];
	/** The nearest first. */
	shown: readonly Node[];
	shownFor?: InputKind;
	readonly refreshSoon: () => void;
}

export const promptsOf = stateOf((context: Context): Prompts => {
	const refreshSoon = whenAsked(context, "preRender", () => refresh(context));
	viewListenersOf(context).push(refreshSoon);
	return { all: [], shown: [], refreshSoon };
});

export function positionOf(prompt: Node): Vector3 | undefined {
	return frameOf(prompt.parent?.instance)?.Position;
}

export function keyOf(prompt: Node, kind: InputKind): KeyName {
	return prompt.as<ProximityPrompt>()[kind === "gamepad" ? "GamepadKeyCode" : "KeyboardKeyCode"].Name;
}

function holderOf(prompt: Node): Node | undefined {
	return prompt.parent?.isA("Attachment") ? prompt.parent.parent : prompt.parent;
}

function isInSight(prompt: Node, root: Node): boolean {
	const eye = cameraOf(prompt.context).CFrame.Position;
	const holder = holderOf(prompt)!;
	const hides = (part: Node) =>
		part !== holder &&
		!part.isDescendantOf(holder) &&
		!part.isDescendantOf(root.parent!) &&
		part.get<number>("Transparency") < 1;
	return queryablesOf(prompt.context).cast(eye, positionOf(prompt)!.sub(eye), hides) === undefined;
}

function promptsToShow(context: Context, kind: InputKind): Node[] {
	const service = context.service("ProximityPromptService").as<ProximityPromptService>();
	const root = ownRoot(context);
	if (root === undefined || !service.Enabled) return [];

	const here = root.get<CFrame>("CFrame").Position;
	const distanceTo = (prompt: Node) => positionOf(prompt)?.sub(here).Magnitude ?? math.huge;
	const inReach = promptsOf(context).all.filter((prompt) => {
		const {
			Enabled: enabled,
			MaxActivationDistance: reach,
			RequiresLineOfSight: needsSight,
		} = prompt.as<ProximityPrompt>();
		return enabled && distanceTo(prompt) <= reach && (!needsSight || isInSight(prompt, root));
	});

	const chosen = new Array<Node>();
	const ruleOf = (prompt: Node) => prompt.as<ProximityPrompt>().Exclusivity.Name;
	const clash = (a: Node, b: Node) => {
		if (ruleOf(a) === "AlwaysShow" || ruleOf(b) === "AlwaysShow") return false;
		return ruleOf(a) === "OneGlobally" || ruleOf(b) === "OneGlobally" || keyOf(a, kind) === keyOf(b, kind);
	};
	for (const prompt of sortedBy(inReach, distanceTo)) {
		if (chosen.size() < service.MaxPromptsVisible && !chosen.some((other) => clash(prompt, other))) {
			chosen.push(prompt);
		}
	}
	return chosen;
}

/** A change of controls hides every prompt, and shows it again for the new ones. */
function refresh(context: Context): void {
	const prompts = promptsOf(context);
	const { kind } = hardwareOf(context);
	const service = context.service("ProximityPromptService");
	const wanted = promptsToShow(context, kind);
	for (const prompt of prompts.shown) {
		if (kind === prompts.shownFor && wanted.includes(prompt)) continue;
		endHold(prompt);
		hide(prompt);
	}
	const inputType = Enum.ProximityPromptInputType[INPUT_TYPES[kind]];
	prompts.shown = wanted;
	prompts.shownFor = kind;
	for (const prompt of wanted) {
		if (statusOf(prompt).isShown) continue;
		statusOf(prompt).isShown = true;
		prompt.fire("PromptShown", inputType);
		service.fire("PromptShown", prompt.instance, inputType);
	}
}

function hide(prompt: Node): void {
	if (!statusOf(prompt).isShown) return;
	statusOf(prompt).isShown = false;
	prompt.fire("PromptHidden");
	prompt.context.service("ProximityPromptService").fire("PromptHidden", prompt.instance);
}

export function promptForKey(context: Context, key: KeyName): Node | undefined {
	return promptsOf(context).shown.find(
		(prompt) => keyOf(prompt, "mouse") === key || keyOf(prompt, "gamepad") === key,
	);
}

/** Where Roblox draws a prompt of the default style. */
export function defaultBoxOf(prompt: Node): Box | undefined {
	const { Style: style, UIOffset: offset } = prompt.as<ProximityPrompt>();
	const position = positionOf(prompt);
	if (style.Name !== "Default" || position === undefined) return undefined;
	const { x, y, depth } = project(prompt.context, position);
	const { width, height } = DEFAULT_SIZE;
	return depth > 0 ? { x: x + offset.X - width / 2, y: y - offset.Y - height / 2, width, height } : undefined;
}

export function promptAt(context: Context, pixel: Pixel, isTouch: boolean): Node | undefined {
	return promptsOf(context).shown.find((prompt) => {
		const box = defaultBoxOf(prompt);
		return box !== undefined && contains(box, pixel) && (isTouch || prompt.get<boolean>("ClickablePrompt"));
	});
}

function changed({ context }: Node): void {
	if (context.side === "client") promptsOf(context).refreshSoon();
}

defineClass("ProximityPrompt", {
	onAnyChange: changed,
	onEnter: (prompt) => {
		if (prompt.context.side === "server" || !isInWorkspace(prompt)) return;
		promptsOf(prompt.context).all.push(prompt);
		const holder = holderOf(prompt)!;
		watchMoves(holder.isA("Model") ? (holder.ref("PrimaryPart") ?? holder) : holder, changed);
		changed(prompt);
	},
	onExit: (prompt) => {
		if (prompt.context.side === "server") return;
		const { all } = promptsOf(prompt.context);
		if (all.includes(prompt)) all.remove(all.indexOf(prompt));
		hide(prompt);
		changed(prompt);
	},
});
defineClass("Attachment", {
	onAnyChange: (attachment) => {
		if (attachment.findChildOfClass("ProximityPrompt") !== undefined) changed(attachment);
	},
});
defineClass("ProximityPromptService", { onAnyChange: changed });
defineClass("UserInputService", { onChange: { PreferredInput: changed } });
