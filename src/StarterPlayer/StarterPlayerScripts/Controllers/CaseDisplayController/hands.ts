import { HttpService, Players } from "@rbxts/services";
import { isAtBench } from "client/State/craft";
import { build, type Lod } from "shared/CaseBuilder";
import { HOLD_ANIMATION } from "shared/Config/Assets";
import { CaseDisplay } from "shared/Config/Devices";
import { HELD_CASE_ATTRIBUTE } from "shared/PlayerData";
import type { CaseRecipe } from "shared/Types";
import { lodAt } from "./detail";

/** Upright in a raised fist, with its back turned out to show. */
const RAISED_GRIP = CFrame.Angles(math.rad(-80), 0, 0).mul(new CFrame(0, 0.6, -0.35));
/** An R6 arm has no hand of its own, and stays down. */
const R6_GRIP = new CFrame(0.15, -0.85, -0.65).mul(CFrame.Angles(0, math.rad(-25), math.rad(-8)));

interface Held {
	readonly json: string;
	readonly hand: BasePart;
	readonly lod: Lod;
	readonly model: Model;
	readonly pose?: AnimationTrack;
}

const held = new Map<Player, Held>();

function handOf({ Character: character }: Player): BasePart | undefined {
	const hand = character?.FindFirstChild("RightHand") ?? character?.FindFirstChild("Right Arm");
	return character?.Parent && hand?.IsA("BasePart") ? hand : undefined;
}

/** Welded, so that it follows the avatar's animation at no cost to a script. */
function putInHand(recipe: CaseRecipe, lod: Lod, hand: BasePart): Model {
	const grip = hand.Name === "RightHand" ? RAISED_GRIP : R6_GRIP;
	const model = build(recipe, lod, CaseDisplay.heldSize);
	model.Name = "HeldCase";
	for (const part of model.GetChildren() as BasePart[]) {
		const weld = new Instance("Weld");
		weld.C0 = grip.mul(part.CFrame);
		part.CFrame = hand.CFrame.mul(weld.C0);
		part.Anchored = false;
		part.Massless = true;
		weld.Part0 = hand;
		weld.Part1 = part;
		weld.Parent = part;
	}
	model.Parent = hand.Parent;
	return model;
}

/** Roblox shows the local player's animations to everyone. Nothing waits for this one to load. */
function raiseArm(player: Player, hand: BasePart): AnimationTrack | undefined {
	if (player !== Players.LocalPlayer || hand.Name !== "RightHand") return undefined;
	const animator = hand.Parent!.FindFirstChildOfClass("Humanoid")?.FindFirstChildOfClass("Animator");
	if (!animator) return undefined;
	const animation = new Instance("Animation");
	animation.AnimationId = HOLD_ANIMATION;
	const track = animator.LoadAnimation(animation);
	track.Priority = Enum.AnimationPriority.Action;
	track.Looped = true;
	track.Play();
	return track;
}

export function emptyHand(player: Player): void {
	held.get(player)?.pose?.Stop();
	held.get(player)?.pose?.Destroy();
	held.get(player)?.model.Destroy();
	held.delete(player);
}

/** A respawn, a new avatar and streaming all replace the hand, so it is looked up afresh. Returns whether it built a case. */
export function updateHand(player: Player, viewer: Vector3): boolean {
	const json = player.GetAttribute(HELD_CASE_ATTRIBUTE);
	const hand = handOf(player);
	if (!typeIs(json, "string") || !hand || (player === Players.LocalPlayer && isAtBench())) {
		emptyHand(player);
		return false;
	}
	const before = held.get(player);
	const lod = lodAt(hand.Position.sub(viewer).Magnitude, before?.lod);
	if (before?.json === json && before.hand === hand && before.lod === lod && before.model.Parent) return false;
	emptyHand(player);
	const model = putInHand(HttpService.JSONDecode(json) as CaseRecipe, lod, hand);
	held.set(player, { json, hand, lod, model, pose: raiseArm(player, hand) });
	return true;
}
