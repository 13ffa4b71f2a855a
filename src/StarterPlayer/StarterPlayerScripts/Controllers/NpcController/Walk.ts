/** Drops each corner at which the path only doubles back or carries straight on. */
function straighten(points: readonly Vector3[]): Vector3[] {
	const kept: Vector3[] = [];
	for (const point of points) {
		while (kept.size() >= 2) {
			const [before, corner] = [kept[kept.size() - 2], kept[kept.size() - 1]];
			if (corner.sub(before).Cross(point.sub(corner)).Magnitude > 1e-3) break;
			kept.pop();
		}
		if (kept.isEmpty() || kept[kept.size() - 1].sub(point).Magnitude > 1e-3) kept.push(point);
	}
	return kept;
}

/** Progress along a path. It is told the time, so a frame that comes late loses no ground. */
export class Walk {
	position: Vector3;
	/** Undefined before the first step. */
	heading?: Vector3;
	private ahead: Vector3[] = [];
	private speed = 0;
	private clock = -math.huge;

	constructor(start: Vector3) {
		this.position = start;
	}

	isMoving(): boolean {
		return this.speed > 0 && !this.ahead.isEmpty();
	}

	/** Adds a route that starts where this walk ends. Sent somewhere new half way, the walker takes the short way. */
	follow(route: readonly Vector3[], speed: number, time: number): void {
		this.setSpeed(speed, time);
		this.ahead = straighten([this.position, ...this.ahead, ...route]);
		this.ahead.shift();
	}

	setSpeed(speed: number, time: number): void {
		this.advance(time);
		this.speed = speed;
	}

	advance(time: number): void {
		let studs = this.isMoving() ? (time - this.clock) * this.speed : 0;
		this.clock = math.max(this.clock, time);
		while (studs > 0 && !this.ahead.isEmpty()) {
			const leg = this.ahead[0].sub(this.position);
			if (leg.Magnitude > 0) this.heading = leg.Unit;
			this.position = studs >= leg.Magnitude ? this.ahead.shift()! : this.position.add(leg.Unit.mul(studs));
			studs -= leg.Magnitude;
		}
	}
}
