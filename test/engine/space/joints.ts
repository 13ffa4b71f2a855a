import type { Context } from "../core/Context";
import { stateOf } from "../core/state";
import { whenAsked } from "../core/whenAsked";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import { isInWorkspace, watchMoves } from "./moves";

/** Welded parts follow their assembly's root. Each side works that out for itself, so only the root replicates. */

const jointsOf = stateOf((_: Node) => new Array<Node>());
/** A WeldConstraint keeps its parts as they were when it took hold. */
const heldOffsetOf = stateOf((_: Node): { offset?: CFrame } => ({}));

const pendingOf = stateOf((context: Context) => {
	const state = {
		parts: new Array<Node>(),
		settling: false,
		settleSoon: whenAsked(context, "postSimulation", (): void => {
			const done = new Set<Node>();
			for (const part of state.parts) if (!done.has(part)) settle(part, done);
			state.parts.clear();
		}),
	};
	return state;
});

/** Part1 as seen from Part0. */
function offsetOf(joint: Node): CFrame {
	if (joint.isA("JointInstance")) return joint.get<CFrame>("C0").mul(joint.get<CFrame>("C1").Inverse());
	const original = joint.context.link?.onServer(joint);
	const { Part0: first, Part1: second } = joint.as<WeldConstraint>();
	return (heldOffsetOf(joint).offset ??=
		(original && heldOffsetOf(original).offset) ?? first!.CFrame.ToObjectSpace(second!.CFrame));
}

function otherEnd(joint: Node, part: Node): Node | undefined {
	if (!joint.inGame || !joint.get<boolean>("Enabled")) return undefined;
	const [first, second] = [joint.ref("Part0"), joint.ref("Part1")];
	const other = first === part ? second : second === part ? first : undefined;
	return other?.inGame ? other : undefined;
}

/** Every part joined to `start`, nearest first. */
function assemblyOf(start: Node, reach?: (part: Node, from: Node, joint: Node) => void): Node[] {
	const parts = [start];
	for (let index = 0; index < parts.size(); index++) {
		for (const joint of jointsOf(parts[index])) {
			const other = otherEnd(joint, parts[index]);
			if (other === undefined || parts.includes(other)) continue;
			parts.push(other);
			reach?.(other, parts[index], joint);
		}
	}
	return parts;
}

/** The part that holds an assembly up: an anchored one, or a character's root. */
function supportOf(parts: readonly Node[]): Node | undefined {
	return parts.find((part) => part.get("Anchored")) ?? parts.find((part) => part.name() === "HumanoidRootPart");
}

function settle(start: Node, done?: Set<Node>): void {
	const { context } = start;
	const { observer } = context;
	const pending = pendingOf(context);
	pending.settling = true;
	context.observer = undefined;
	const parts = assemblyOf(supportOf(assemblyOf(start)) ?? start, (part, from, joint) => {
		if (part.get<boolean>("Anchored")) return;
		const offset = offsetOf(joint);
		part.set("CFrame", from.get<CFrame>("CFrame").mul(joint.ref("Part1") === part ? offset : offset.Inverse()));
	});
	context.observer = observer;
	pending.settling = false;
	for (const part of parts) done?.add(part);
}

function settleSoon(part: Node): void {
	const pending = pendingOf(part.context);
	if (pending.settling) return;
	pending.parts.push(part);
	pending.settleSoon();
}

function takeHold(joint: Node): void {
	heldOffsetOf(joint).offset = undefined;
	const [first, second] = [joint.ref("Part0"), joint.ref("Part1")];
	if (first === undefined || second === undefined || !isInWorkspace(joint)) return;
	offsetOf(joint);
	for (const part of [first, second]) {
		if (!jointsOf(part).includes(joint)) jointsOf(part).push(joint);
		watchMoves(part, settleSoon);
	}
	settleSoon(first);
}

function letGo(joint: Node): void {
	for (const side of ["Part0", "Part1"]) {
		const part = joint.ref(side);
		if (part !== undefined) jointsOf(part).unorderedRemove(jointsOf(part).indexOf(joint));
	}
}

for (const className of ["JointInstance", "WeldConstraint"]) {
	defineClass(className, { defaults: { Enabled: true }, onEnter: takeHold, onAnyChange: takeHold, onExit: letGo });
}

/** Time for a script to anchor or weld what it has just parented. */
const LOOSE_GRACE_SECONDS = 0.1;

function checkSupported(part: Node): void {
	const { context } = part;
	if (part.get<boolean>("Anchored") || !isInWorkspace(part)) return;
	context.after(LOOSE_GRACE_SECONDS, () => {
		const isOwn = context.link?.onServer(part) === undefined;
		if (!isOwn || !isInWorkspace(part) || supportOf(assemblyOf(part)) !== undefined) return;
		context.warn(`${part.fullName()} is neither anchored nor welded, so it would fall: physics is not modelled`);
	});
}

defineClass("BasePart", { onEnter: checkSupported, onChange: { Anchored: checkSupported } });
