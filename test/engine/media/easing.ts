type Curve = (alpha: number) => number;

const BACK_OVERSHOOT = 1.70158;

function bounceOut(alpha: number): number {
	const arc = (middle: number, floor: number) => 7.5625 * (alpha - middle / 2.75) ** 2 + floor;
	if (alpha < 1 / 2.75) return arc(0, 0);
	if (alpha < 2 / 2.75) return arc(1.5, 0.75);
	return alpha < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
}

const EASE_IN: Record<Enum.EasingStyle["Name"], Curve> = {
	Linear: (alpha) => alpha,
	Quad: (alpha) => alpha ** 2,
	Cubic: (alpha) => alpha ** 3,
	Quart: (alpha) => alpha ** 4,
	Quint: (alpha) => alpha ** 5,
	Sine: (alpha) => 1 - math.cos((alpha * math.pi) / 2),
	Circular: (alpha) => 1 - math.sqrt(1 - alpha ** 2),
	Exponential: (alpha) => 2 ** (10 * alpha - 10),
	Back: (alpha) => (BACK_OVERSHOOT + 1) * alpha ** 3 - BACK_OVERSHOOT * alpha ** 2,
	Bounce: (alpha) => 1 - bounceOut(1 - alpha),
	Elastic: (alpha) => -(2 ** (10 * alpha - 10)) * math.sin(((10 * alpha - 10.75) * 2 * math.pi) / 3),
};

export function ease(alpha: number, style: Enum.EasingStyle, direction: Enum.EasingDirection): number {
	if (alpha <= 0 || alpha >= 1) return math.clamp(alpha, 0, 1);
	const curve = EASE_IN[style.Name];
	if (direction.Name === "In") return curve(alpha);
	if (direction.Name === "Out") return 1 - curve(1 - alpha);
	return alpha < 0.5 ? curve(2 * alpha) / 2 : 1 - curve(2 - 2 * alpha) / 2;
}
