/** The oldest browsers that are supported. The build rewrites syntax for them, but adds no missing function. */
export const BROWSERS = ['chrome109', 'edge109', 'firefox115', 'safari16.4', 'ios16.4'];
